"use client";

import { usePathname } from "next/navigation";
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

export function SiteLinks({ className }: { className: string }): ReactNode {
  const current = usePathname();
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
