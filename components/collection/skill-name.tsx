import type { ReactNode } from "react";
import { revealInvisible, shorten } from "@/lib/model/words";
import type { SkillReference } from "@/lib/model/collection";

const NAME_CHARACTERS = 100;

export function displayName(name: string): string {
  return shorten(revealInvisible(name), NAME_CHARACTERS);
}

/** A skill's name, or other words for it, linked to its report when it has one. */
export function SkillName({ skill, label = skill.name }: { skill: SkillReference; label?: string }): ReactNode {
  const text = <bdi>{displayName(label)}</bdi>;
  if (skill.reportId === null) return text;
  return (
    <a href={`/r/${skill.reportId}`} className="underline decoration-ink/25 underline-offset-3 hover:decoration-ink">
      {text}
    </a>
  );
}
