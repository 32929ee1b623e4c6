import type { ReactNode } from "react";
import type { Preset } from "@/lib/bento/schema";

const NORI = "#16211c";
const LINE = { fill: "none", stroke: NORI, strokeWidth: 2.5, strokeLinecap: "round", strokeLinejoin: "round" } as const;

const EYES = (
  <g fill={NORI}>
    <circle cx="49" cy="60" r="2.8" />
    <circle cx="71" cy="60" r="2.8" />
  </g>
);

/** The rice ball's face and props for each of the format's style presets. */
const MOODS: Record<Preset, ReactNode> = {
  minimal: (
    <>
      {EYES}
      <path d="M55 66q5 5 10 0" {...LINE} />
    </>
  ),
  neutral: (
    <>
      <path d="M44 60q4.5 4 9 0M67 60q4.5 4 9 0M57 69h6" {...LINE} />
      <path d="M87 28h9l-9 10h9M101 14h7l-7 8h7" {...LINE} stroke="var(--color-accent-fill)" />
    </>
  ),
  technical: (
    <>
      {EYES}
      <path d="M54 69q4 3 8 0" {...LINE} />
      <path d="m83 71 19 19" {...LINE} strokeWidth="7" stroke="var(--color-accent-fill)" />
      <circle cx="73" cy="60" r="13" {...LINE} fill="var(--color-accent-fill)" fillOpacity="0.25" />
    </>
  ),
  warning: (
    <>
      {EYES}
      <path d="m44 54 8-3M76 54l-8-3M54 70q6-5 12 0" {...LINE} />
      <path d="M96 10l17 30H79z" {...LINE} fill="var(--color-bad-fill)" />
      <path d="M96 21v8m0 5.5v.1" {...LINE} strokeWidth="3" />
    </>
  ),
  celebration: (
    <>
      <path d="M44 60q4.5-6 9 0M67 60q4.5-6 9 0" {...LINE} />
      <path d="M54 65h12a6 6 0 0 1-12 0z" {...LINE} fill="var(--color-bad-fill)" />
      <g fill="none" strokeWidth="4" strokeLinecap="round">
        <path d="m22 22 5 8M104 48l8-3" stroke="var(--color-bad-fill)" />
        <path d="m92 28 6-8M9 50l8 2" stroke="var(--color-good-fill)" />
        <path d="m44 7 1 7M108 28v.1M12 32v.1" stroke="var(--color-warn-fill)" />
        <path d="m78 14 2-7M27 44v.1" stroke="var(--color-accent-fill)" />
      </g>
    </>
  ),
};

interface IllustrationProps {
  preset: Preset;
  /** Without one it is decoration. */
  label?: string;
  className: string;
}

export function Illustration({ preset, label, className }: IllustrationProps): ReactNode {
  return (
    <svg
      viewBox="0 0 120 112"
      className={`shrink-0 ${className}`}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <ellipse cx="60" cy="104" rx="42" ry="5" fill={NORI} opacity="0.12" />
      <path
        d="M60 22c9 0 15 7 22 18l16 28c10 18 3 33-16 33H38c-19 0-26-15-16-33l16-28c7-11 13-18 22-18z"
        {...LINE}
        fill="var(--color-rice)"
      />
      <path d="M45 101V84a4 4 0 0 1 4-4h22a4 4 0 0 1 4 4v17z" fill={NORI} />
      <g fill="var(--color-bad-fill)" opacity="0.4">
        <ellipse cx="39" cy="69" rx="5" ry="3" />
        <ellipse cx="81" cy="69" rx="5" ry="3" />
      </g>
      {MOODS[preset]}
    </svg>
  );
}
