import path from "node:path";
import { count } from "@/lib/model/words";
import { createEngine, type CollectionEntry, type Engine } from "@/lib/engine/engine";
import { benchmarkLines, scoreWords } from "@/lib/export/wording";
import { isSkillbentoError, messageOf } from "@/lib/model/errors";
import type { Evaluation } from "@/lib/model/evaluation";
import { VERDICT_LABELS } from "@/lib/model/labels";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import type { SkillListing } from "@/lib/model/package";
import { untilAborted, withDeadline } from "@/lib/net/deadline";
import { createHttpClient } from "@/lib/net/http-client";
import { findLocalSkills } from "@/lib/sources/local";
import { findInvocations } from "@/lib/sources/parse/invocations";
import { settingsWith } from "../settings";
import { localPathOf } from "../targets";

/** What the guard has to say of one skill or one command. */
export interface Remark {
  needsApproval: boolean;
  lines: string[];
}

export interface ReviewSettings {
  /** Where relative paths start; null when the script changes folder, so that they could mean anything. */
  cwd: string | null;
  seconds: number;
  offline?: boolean;
}

function remarkOnSkill(evaluation: Evaluation): Remark {
  const { skill, origin, verdict, grade, score, security, benchmark } = evaluation;
  const needsApproval = verdict === "reject" || !security.passed;
  const scan = security.passed
    ? "security scan passed"
    : `security scan ${security.status === "incomplete" ? "incomplete" : "failed"}`;
  const reasons = score.reasons.filter(({ tone }) => needsApproval && tone !== "good").map(({ text }) => text);
  return {
    needsApproval,
    lines: [
      `${skill.name} (${origin.label}): ${VERDICT_LABELS[verdict]}, ${scoreWords(evaluation)}, grade ${grade.letter}, ${scan}.`,
      ...reasons,
      `Benchmark: ${benchmarkLines(benchmark).join(" ")}`,
    ],
  };
}

function notChecked(subject: string, cause: string): Remark {
  return { needsApproval: true, lines: [`${subject}: not checked.`, cause] };
}

function remarkOnEntry(entry: CollectionEntry): Remark {
  return "result" in entry ? remarkOnSkill(entry.result.evaluation) : notChecked(entry.name, entry.error.message);
}

/** Of a local folder, every skill is checked: that is never less than what would be installed. */
async function listingFor(
  engine: Engine,
  install: string,
  cwd: string | null,
  signal: AbortSignal,
): Promise<SkillListing> {
  try {
    return await engine.find({ kind: "text", text: install }, "installer", { signal });
  } catch (error) {
    if (!isSkillbentoError(error) || error.code !== "local-path") throw error;
    const word = findInvocations(install)[0]?.words.find((word) => /^(?:[./\\~]|[a-z]:[/\\])/i.test(word));
    const folder = word === undefined ? null : localPathOf(word);
    if (folder === null || (cwd === null && !path.isAbsolute(folder)))
      throw new Error("Its folder could not be worked out.");
    return findLocalSkills(path.resolve(cwd ?? "", folder));
  }
}

async function reviewInstall(
  engine: Engine,
  install: string,
  cwd: string | null,
  signal: AbortSignal,
): Promise<Remark[]> {
  const listing = await listingFor(engine, install, cwd, signal);
  const remarks: Remark[] = [];
  for await (const entry of engine.evaluateAll(listing, DEFAULT_OPTIONS, { signal }))
    remarks[entry.index] = remarkOnEntry(entry);
  // What such a command installs is not what was checked.
  const differences = listing.origin.notes.filter(({ code }) => code === "command-differs");
  return [...differences.map(({ message }) => ({ needsApproval: true, lines: [message] })), ...remarks];
}

/** A hook that times out lets its command through, so analysis runs in a thread and the deadline always holds. */
export async function reviewInstalls(installs: string[], { cwd, seconds, offline }: ReviewSettings): Promise<Remark[]> {
  const engine = createEngine({ http: createHttpClient(settingsWith({ offline })), workers: 1 });
  try {
    return await withDeadline(seconds * 1_000, undefined, async (signal) => {
      const reviews = installs.map((install) =>
        untilAborted(reviewInstall(engine, install, cwd, signal), signal).catch((error: unknown) => [
          notChecked(
            install,
            signal.aborted ? `The check took more than ${count(seconds, "second")}.` : messageOf(error),
          ),
        ]),
      );
      return (await Promise.all(reviews)).flat();
    });
  } finally {
    await engine.close();
  }
}
