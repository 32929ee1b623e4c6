import type { Llm } from "@/lib/llm/llm";
import { asFullAnalysis } from "@/lib/llm/subject";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import { SkillbentoError } from "@/lib/model/errors";
import type { JobKind, ModelRunChoices } from "@/lib/model/job";
import type { Options } from "@/lib/model/options";
import type { SkillInput } from "@/lib/model/package";
import type { RunControl } from "@/lib/model/progress";
import type { CollectionService } from "./collections";
import type { Context } from "./context";
import { openJournal } from "./job-journal";
import type { JobWork } from "./job-runner";
import type { ReportService } from "./reports";
import type { StagedAudit } from "./staged-audit";

/** A stored report is named, not copied, so that deleting it leaves nothing behind in the queue. */
type ModelTask = { subject: EvaluatedSkill } | { reportId: string; extras: ModelRunChoices };
export type Task = ModelTask | { staged: StagedAudit } | { input: EncodedInput; options: Options };

/** Only a job that was queued under storage format 1 holds files or an archive. */
type EncodedInput =
  | { kind: "text"; text: string }
  | { kind: "files"; files: { path: string; base64: string; executable?: boolean }[] }
  | { kind: "archive"; base64: string };

export interface JobContext extends Context {
  llm: Llm | null;
  reports: ReportService;
  collections: CollectionService;
}

const RESULT_KINDS = { judge: "report", collection: "collection" } as const satisfies Record<JobKind, string>;

export function requireLlm(llm: Llm | null): Llm {
  if (llm) return llm;
  const message = "This server has no model. Leave out `judge`, or start it with SKILLBENTO_MODEL set.";
  throw new SkillbentoError("no-model", 422, message);
}

export async function subjectOf(reports: ReportService, task: ModelTask): Promise<EvaluatedSkill> {
  if ("subject" in task) return task.subject;
  const [{ evaluation }, files] = await Promise.all([reports.get(task.reportId), reports.files(task.reportId)]);
  return asFullAnalysis({ evaluation, files }, task.extras);
}

export function createJobWork(context: JobContext): JobWork {
  const { store, llm, reports, collections } = context;

  async function runModel(key: string, task: ModelTask, tokenHash: string, control: RunControl): Promise<string> {
    const subject = await subjectOf(reports, task);
    const journal = await openJournal(context, key);
    const evaluation = await requireLlm(llm)
      .run(subject, control, journal)
      .catch(async (error: unknown) => {
        // An answer may have been saved just after the job was cancelled.
        await store.jobParts.drop(key);
        throw error;
      });
    control.signal?.throwIfAborted();
    if (evaluation.judgement?.status === "error") {
      throw new SkillbentoError("model-failed", 502, `The model's run failed. ${evaluation.judgement.notes.join(" ")}`);
    }
    // Throws if the report was deleted meanwhile: its files must not come back under a new id.
    if ("reportId" in task) await store.reports.revision(task.reportId);
    control.onProgress?.({ step: "store", message: "Saving the report" });
    return (await reports.save({ ...subject, evaluation }, tokenHash)).id;
  }

  return {
    async run(job, input, control) {
      const { task, tokenHash } = input as { task: Task; tokenHash: string };
      await store.removal.deleteByToken(RESULT_KINDS[job.kind], tokenHash, job.createdAt);
      if ("staged" in task) return (await collections.auditStaged(job.lease.key, task.staged, tokenHash, control)).id;
      if (!("input" in task)) return runModel(job.lease.key, task, tokenHash, control);
      return (await collections.audit({ input: decodeInput(task.input), options: task.options }, tokenHash, control))
        .id;
    },
    discard: (job, resultId) => store.removal.delete(RESULT_KINDS[job.kind], resultId),
  };
}

function decodeInput(input: EncodedInput): SkillInput {
  if (input.kind === "text") return input;
  if (input.kind === "archive") return { kind: "archive", bytes: Buffer.from(input.base64, "base64") };
  const files = input.files.map(({ base64, ...file }) => ({ ...file, bytes: Buffer.from(base64, "base64") }));
  return { kind: "files", files };
}
