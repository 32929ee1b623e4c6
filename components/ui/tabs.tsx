import type { ReactNode } from "react";

interface TabsProps {
  label: string;
  tabs: { label: string; href: string }[];
  current: string;
}

/** Links between views of one thing. */
export function Tabs({ label, tabs, current }: TabsProps): ReactNode {
  return (
    <nav
      aria-label={label}
      className="flex shrink-0 rounded-full bg-ink/6 p-0.5 text-[0.8125rem] font-medium print:hidden"
    >
      {tabs.map((tab) => (
        <a
          key={tab.label}
          href={tab.href}
          aria-current={tab.label === current ? "page" : undefined}
          className="rounded-full px-3.5 py-1.5 text-muted hover:text-ink aria-[current]:bg-surface aria-[current]:text-ink aria-[current]:ring aria-[current]:ring-ink/15"
        >
          {tab.label}
        </a>
      ))}
    </nav>
  );
}
