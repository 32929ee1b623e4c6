import type { ReactNode } from "react";
import type { Preset } from "@/lib/bento/schema";

interface IllustrationProps {
  preset: Preset;
  /** Without one it is decoration. */
  label?: string;
  className: string;
}

/** The rice ball, with a face and props for each of the format's style presets. */
export function Illustration({ preset, label = "", className }: IllustrationProps): ReactNode {
  return (
    <img
      src={`/illustrations/${preset}.svg`}
      alt={label}
      width={120}
      height={112}
      className={`shrink-0 ${className}`}
    />
  );
}
