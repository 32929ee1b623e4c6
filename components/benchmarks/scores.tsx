import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import type { Benchmark } from "@/lib/model/benchmark";
import { Tag } from "../ui/tag";
import { ToneIcon } from "../ui/tone-icon";

export type Scores = Pick<Benchmark, "overall" | "utility" | "security" | "securityLabel" | "summary">;

const SECURITY_TONES: Record<NonNullable<Scores["securityLabel"]>, Tone> = {
  Pass: "success",
  Caution: "warning",
  Risky: "error",
};

export function SecurityTag({ scores: { securityLabel } }: { scores: Scores }): ReactNode {
  if (!securityLabel) return null;
  return (
    <Tag tone={SECURITY_TONES[securityLabel]}>
      <ToneIcon tone={SECURITY_TONES[securityLabel]} className="size-3" />
      Security: {securityLabel}
    </Tag>
  );
}
