import { toBento } from "@/lib/bento/to-bento";
import type { Options } from "@/lib/model/options";
import type { Origin } from "@/lib/model/package";
import { newId } from "@/lib/store/ids";
import type { NewReport } from "@/lib/store/reports";
import { evaluatedSkillOf } from "@/test/support/evaluations";
import { skillText } from "@/test/support/skills";

export const SOURCE = "github.com/acme/skills/sample-skill";
export const HEAD: Origin = {
  kind: "github",
  label: "acme/skills",
  historyKey: SOURCE,
  isDefaultHead: true,
  notes: [],
};

export const day = (number: number) => new Date(Date.UTC(2026, 0, number)).toISOString();

interface Sample extends Partial<Omit<NewReport, "files">> {
  files?: string | Record<string, string>;
  options?: Partial<Options>;
  origin?: Origin;
}

/** A real evaluation, ready for the store. */
export async function newReportOf({ files = skillText(), options, origin, ...rest }: Sample = {}): Promise<NewReport> {
  const evaluated = await evaluatedSkillOf(files, options, origin);
  const createdAt = rest.createdAt ?? rest.requestedAt ?? day(1);
  const owner = { tokenHash: "a".repeat(64) };
  return {
    id: newId(),
    createdAt,
    requestedAt: createdAt,
    owner,
    bento: toBento(evaluated.evaluation),
    ...evaluated,
    ...rest,
  };
}
