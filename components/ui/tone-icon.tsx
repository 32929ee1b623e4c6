import { CircleCheck, CircleDashed, CircleX, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { TONE_TEXT } from "./tone";

const SHAPES = { success: CircleCheck, warning: TriangleAlert, error: CircleX, neutral: CircleDashed, highlight: Info };

/** Gives a tone a shape as well as a colour. */
export function ToneIcon({ tone, className = "" }: { tone: Tone; className?: string }): ReactNode {
  const Shape = SHAPES[tone];
  return <Shape size={16} className={`shrink-0 ${TONE_TEXT[tone]} ${className}`} />;
}
