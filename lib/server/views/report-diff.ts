import { diffVersions } from "@/lib/audit/diff-versions";
import { patchFiles } from "@/lib/audit/text-diff";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { FilePatch, VersionDiff } from "@/lib/model/version-diff";

export interface ReportDiff {
  diff: VersionDiff;
  patches: FilePatch[];
}

export function reportDiff([before, after]: [EvaluatedSkill, EvaluatedSkill]): ReportDiff {
  const diff = diffVersions(before.evaluation, after.evaluation);
  return { diff, patches: patchFiles(diff.files, before.files, after.files) };
}
