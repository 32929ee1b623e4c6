import type { Judge } from "@/lib/judge/judge";
import { asFullAnalysis } from "@/lib/judge/subject";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import { SkillbentoError } from "@/lib/model/errors";
import type { JobKind } from "@/lib/model/job";
import type { Options } from "@/lib/model/options";
import type { SkillInput } from "@/lib/model/package";
import type { RunControl } from "@/lib/model/progress";
import type { CollectionService } from "./collections";
import type { Context } from "./context";
import type { JobWork } from "./job-runner";
import type { ReportService } from "./reports";

/** What a user can add to a model's run on a stored report. */
export type JudgeExtras = Partial<Pick<Options, "prompts" | "otherSkills">>;

/** A stored report is named, not copied, so that deleting it leaves nothing behind in the queue. */
type JudgeTask = { subject: EvaluatedSkill } | { reportId: string; extras: JudgeExtras };
export type Task = JudgeTask | { input: EncodedInput; options: Options };

type EncodedInput =
  | { kind: "text"; text: string }
  | { kind: "files"; files: { path: string; base64: string; executable?: boolean }[] }
  | { kind: "archive"; base64: string };

export interface JobContext extends Context {
  judge: Judge | null;
  reports: ReportService;
  collections: CollectionService;
}

const RESULT_KINDS = { judge: "report", collection: "collection" } as const satisfies Record<JobKind, string>;

export function requireJudge(judge: Judge | null): Judge {
  if (judge) return judge;
  const message = "This server has no model. Leave out `judge`, or start it with SKILLBENTO_MODEL set.";
  throw new SkillbentoError("no-model", 422, message);
}

export async function subjectOf(reports: ReportService, task: JudgeTask): Promise<EvaluatedSkill> {
  if ("subject" in task) return task.subject;
  const [{ evaluation }, files] = await Promise.all([reports.get(task.reportId), reports.files(task.reportId)]);
  return asFullAnalysis({ evaluation, files }, task.extras);
}

export function createJobWork({ store, judge, reports, collections }: JobContext): JobWork {
  async function runJudge(task: JudgeTask, tokenHash: string, control: RunControl): Promise<string> {
    const subject = await subjectOf(reports, task);
    const evaluation = await requireJudge(judge).run(subject, control);
    control.signal?.throwIfAborted();
    // Throws if the report was deleted meanwhile: its files must not come back under a new id.
    if ("reportId" in task) await store.reports.revision(task.reportId);
    control.onProgress?.({ step: "store", message: "Saving the report" });
    return (await reports.save({ ...subject, evaluation }, tokenHash)).id;
  }

  return {
    async run(job, input, control) {
      const { task, tokenHash } = input as { task: Task; tokenHash: string };
      await store.removal.deleteByToken(RESULT_KINDS[job.kind], tokenHash, job.createdAt);
      if (!("input" in task)) return runJudge(task, tokenHash, control);
      return (await collections.audit({ input: decodeInput(task.input), options: task.options }, tokenHash, control))
        .id;
    },
    discard: (job, resultId) => store.removal.delete(RESULT_KINDS[job.kind], resultId),
  };
}

export function encodeInput(input: SkillInput): EncodedInput {
  if (input.kind === "text") return input;
  if (input.kind === "archive") return { kind: "archive", base64: toBase64(input.bytes) };
  return { kind: "files", files: input.files.map(({ bytes, ...file }) => ({ ...file, base64: toBase64(bytes) })) };
}

function decodeInput(input: EncodedInput): SkillInput {
  if (input.kind === "text") return input;
  if (input.kind === "archive") return { kind: "archive", bytes: Buffer.from(input.base64, "base64") };
  const files = input.files.map(({ base64, ...file }) => ({ ...file, bytes: Buffer.from(base64, "base64") }));
  return { kind: "files", files };
}

function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("base64");
}
