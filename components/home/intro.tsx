import type { ReactNode } from "react";
import { Illustration } from "../blocks/illustration";

const DISH = "grid place-items-center rounded-2xl";

/** A packed box whose dishes are a report's charts. */
function PackedBox(): ReactNode {
  return (
    <div
      aria-hidden="true"
      className="hidden h-52 w-80 shrink-0 rotate-2 grid-cols-[1.25fr_1fr_1fr] grid-rows-2 gap-1.5 rounded-3xl bg-sunken p-2 lg:grid"
    >
      <div className={`${DISH} row-span-2 bg-good-fill`}>
        <Illustration preset="minimal" className="w-26" />
      </div>
      <div className={`${DISH} bg-warn-fill`}>
        <svg viewBox="0 0 60 60" className="w-16" fill="none" stroke="#16211c" strokeWidth="8" strokeLinecap="round">
          <path d="M15 47a21 21 0 1 1 30 0" opacity="0.18" />
          <path d="M15 47a21 21 0 1 1 34-24" />
        </svg>
      </div>
      <div className={`${DISH} bg-bad-fill`}>
        <svg
          viewBox="0 0 60 60"
          className="w-14"
          fill="var(--color-rice)"
          stroke="#16211c"
          strokeWidth="3"
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          <path d="M30 6c7 5 13 7 20 7v17c0 12-8 20-20 24-12-4-20-12-20-24V13c7 0 13-2 20-7z" />
          <path d="m21 30 7 7 12-13" fill="none" strokeWidth="4" />
        </svg>
      </div>
      <div className="col-span-2 grid content-center gap-2.5 rounded-2xl bg-rice px-5 *:h-2.5 *:rounded-full">
        <span className="w-full bg-good-fill" />
        <span className="w-3/5 bg-accent-fill" />
        <span className="w-4/5 bg-warn-fill" />
      </div>
    </div>
  );
}

export function Intro({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center justify-between gap-10 px-3 pt-6 pb-7 sm:px-9 sm:py-11">
      <div className="min-w-0">
        <h1 className="max-w-2xl font-display text-[2.5rem] leading-[0.98] font-bold tracking-tight text-balance sm:text-7xl">
          {title}
        </h1>
        <p className="mt-4 max-w-xl text-pretty text-muted sm:mt-5 sm:text-lg">{children}</p>
      </div>
      <PackedBox />
    </div>
  );
}
