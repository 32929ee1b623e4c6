import type { ReactNode } from "react";

const PAGES = [
  { href: "/", label: "Check" },
  { href: "/editor", label: "Editor" },
  { href: "/audit", label: "Collections" },
  { href: "/compare", label: "Compare" },
  { href: "/benchmarks", label: "Benchmarks" },
  { href: "/rules", label: "Rules" },
  { href: "/view", label: "Viewer" },
];

export interface SiteLinksProps {
  className: string;
  /** The path of the page that the reader is on. */
  current?: string;
}

export function SiteLinks({ className, current }: SiteLinksProps): ReactNode {
  return (
    <ul className={className}>
      {PAGES.map(({ href, label }) => (
        <li key={href}>
          <a
            href={href}
            aria-current={current === href ? "page" : undefined}
            className="block rounded-full px-3.5 py-2 text-sm font-medium text-muted hover:text-ink aria-[current]:bg-ink aria-[current]:text-paper"
          >
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
