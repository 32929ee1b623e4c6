import type { DraftFile } from "@/lib/model/draft";
import { type Setup, setupQuery } from "../forms/setup";
import type { Upload } from "../forms/upload";
import { EMPTY_TRIGGER_DRAFT, type TriggerDraft, triggerOptionsOf } from "../model-run/trigger-draft";

export interface CheckOptions extends Setup {
  strictGates: boolean;
  pointers: boolean;
  /** Also for pasted and uploaded skills. Fetched ones are always looked up. */
  lookup: boolean;
  triggers: TriggerDraft;
}

export const DEFAULT_CHECK_OPTIONS: CheckOptions = {
  mode: "static",
  environment: "coding-agent",
  userLevel: "intermediate",
  strictGates: false,
  pointers: false,
  lookup: false,
  triggers: EMPTY_TRIGGER_DRAFT,
};

export type Subject = { input: string } | { files: DraftFile[] } | Upload;

/** Options go in the query, since an archive takes up the whole body. `skill` chooses one of several. */
export function checkRequest(
  route: string,
  subject: Subject,
  options: CheckOptions,
  skill?: string,
): [url: string, body: object] {
  const query = setupQuery(options);
  for (const flag of ["strictGates", "pointers", "lookup"] as const) if (options[flag]) query.set(flag, "true");
  if (skill !== undefined) query.set("skill", skill);
  const url = `${route}?${query}`;
  if ("archive" in subject) return [url, subject.archive];
  const source = "input" in subject ? { input: subject.input } : { files: subject.files };
  return [url, { ...source, ...(options.mode === "full" && triggerOptionsOf(options.triggers)) }];
}
