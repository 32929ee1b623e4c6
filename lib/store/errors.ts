import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { StoredKind } from "@/lib/model/report";

export function storageFull(cause: unknown): SkillbentoError {
  const message =
    "Nothing was saved, because the database cannot write to its disk, which is probably full. " +
    "Try again once the server's operator has freed some space.";
  return Object.assign(new SkillbentoError("storage-full", 507, message, { retryAfterSeconds: 30 }), { cause });
}

export function storageUnavailable(cause: unknown): SkillbentoError {
  const message = "The database cannot be reached. Try again in a moment: service resumes when it is back.";
  return Object.assign(new SkillbentoError("storage-unavailable", 503, message, { retryAfterSeconds: 5 }), { cause });
}

export function storageReadOnly(cause: unknown): SkillbentoError {
  const message =
    "Nothing can be saved or deleted, because the database or its folder is read-only. " +
    "The server's operator has to make it writable again.";
  return Object.assign(new SkillbentoError("storage-read-only", 503, message, { retryAfterSeconds: 30 }), { cause });
}

export function isStorageFull(error: unknown): boolean {
  return isSkillbentoError(error) && error.code === "storage-full";
}

export function isStorageFault(error: unknown): boolean {
  return isSkillbentoError(error) && error.code.startsWith("storage-");
}

export function notFound(kind: StoredKind | "job"): SkillbentoError {
  return new SkillbentoError("not-found", 404, `There is no ${kind} with this id. Check that the link is complete.`);
}

export function gone(kind: StoredKind): SkillbentoError {
  return new SkillbentoError("deleted", 410, `This ${kind} has been deleted. Ask whoever shared it for a new link.`);
}

/** The code that a database driver or the system gives an error, if any. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
