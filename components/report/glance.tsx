import type { ReactNode } from "react";
import type { Fact } from "@/lib/bento/panels";
import { ToneIcon } from "../ui/tone-icon";

export function Glance({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <ul
      aria-label="At a glance"
      className="grid grid-cols-2 gap-1.5 @xl:grid-cols-3 @4xl:auto-cols-fr @4xl:grid-flow-col @4xl:grid-cols-none"
    >
      {facts.map(({ label, value, tone, href }, index) => (
        <li key={index} className="grid">
          <a
            href={href}
            className="rounded-2xl bg-surface p-3 @xl:px-3.5 transition hover:bg-sunken print:border print:border-line"
          >
            <span className="block text-xs text-muted">{label}</span>
            <span className="mt-0.5 flex items-center gap-1.5 font-display text-[0.9375rem] leading-snug font-bold @xl:text-lg">
              {tone && <ToneIcon tone={tone} />}
              {value}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
