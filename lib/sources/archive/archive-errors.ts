import { SkillbentoError } from "@/lib/model/errors";
import { LIMITS } from "@/lib/model/limits";
import { describeSize } from "@/lib/model/sizes";
import { limitError } from "../skill-limits";

/** Source code shrinks to about a fifth. Past the archive limit, anything that shrank further is a bomb. */
const PLAUSIBLE_RATIO = 8;
const MAX_UNPACKED_BYTES = 4 * LIMITS.repositoryArchiveBytes;

export function checkUnpackedSize(unpacked: number, packed: number): void {
  const allowed = Math.min(Math.max(LIMITS.repositoryArchiveBytes, packed * PLAUSIBLE_RATIO), MAX_UNPACKED_BYTES);
  if (unpacked <= allowed) return;
  const limits = `${describeSize(LIMITS.repositoryArchiveBytes)} (${describeSize(LIMITS.skillBytes)} for one skill)`;
  throw limitError(
    "archive-too-large",
    `Unpacked, the archive is over the limit of ${limits}. Upload only the skill's own folder.`,
  );
}

export function damagedArchiveError(cause: string): SkillbentoError {
  return new SkillbentoError(
    "bad-archive",
    422,
    `The archive cannot be read: ${cause}. Pack the skill again as a zip or tar.gz.`,
  );
}
