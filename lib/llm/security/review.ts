import type { Evaluation } from "@/lib/model/evaluation";
import { failsSkill } from "@/lib/model/fails-skill";
import { severitySchema } from "@/lib/model/finding";
import type { Security, SecurityFinding } from "@/lib/model/security";
import { shrinkToFit } from "../model/context-size";
import type { Run } from "../run";
import type { SkillFiles } from "../subject";
import { BATCH_CHARACTERS, readingListOf, sizeOf, takeBatch, type Texts } from "./batches";
import { findThreats } from "./threats";

/** After this many batches in a row with no answer, the rest would only wait for the same failure. */
const FAILED_BATCHES = 2;

function gravityOf({ kind, severity }: SecurityFinding): number {
  return kind === "capability" ? 0 : severitySchema.options.length - severitySchema.options.indexOf(severity);
}

/** The only way in which a model's word reaches the scan. It adds; it cannot remove, soften or complete. */
function addFindings(security: Security, additions: SecurityFinding[]): Security {
  const findings = [...security.findings];
  for (const addition of additions) {
    const isKnown = findings.some(
      (known) =>
        known.file === addition.file && known.line === addition.line && gravityOf(known) >= gravityOf(addition),
    );
    if (!isKnown) findings.push(addition);
  }
  findings.sort((left, right) => gravityOf(right) - gravityOf(left));
  return { ...security, findings, passed: security.passed && !findings.some(failsSkill) };
}

/** Reads the skill in batches, which get smaller for as long as the model's context does not hold one. */
export async function reviewSecurity(run: Run, skill: SkillFiles, evaluation: Evaluation): Promise<Security> {
  const { texts, leftOut } = readingListOf(skill);
  const findings: SecurityFinding[] = [];
  const unanswered: Texts = [];
  let [waiting, size, dropped, failures] = [texts, BATCH_CHARACTERS, 0, 0];

  while (waiting.length > 0 && failures < FAILED_BATCHES) {
    const read = await run.attempt("the security pass", () =>
      shrinkToFit(Math.min(size, sizeOf(waiting)), (characters) =>
        findThreats(run.session, skill, takeBatch(waiting, characters).batch, evaluation.skill.description),
      ),
    );
    size = read?.characters ?? size;
    const { batch, rest } = takeBatch(waiting, size);
    waiting = rest;
    failures = read ? 0 : failures + 1;
    if (!read) unanswered.push(...batch);
    findings.push(...(read?.result.findings ?? []));
    dropped += read?.result.dropped ?? 0;
  }

  const unread = new Set([...unanswered, ...waiting, ...leftOut].map(({ path }) => path)).size;
  // A pass that read nothing has its cause among the failures already.
  if (leftOut.length > 0 || (unread > 0 && unread < skill.texts.length)) {
    run.noteGap(`The model's security pass did not read all or part of ${unread} of ${skill.texts.length} text files.`);
  }
  if (dropped > 0) run.note(`Security findings dropped because their quote is not in the skill: ${dropped}.`);
  return addFindings(evaluation.security, findings);
}
