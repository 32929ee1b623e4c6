import { LIMITS } from "@/lib/model/limits";
import type { RequestOptions } from "@/lib/net/http-client";

/** Long enough for the largest allowed download on a modest line. One that stalls or trickles ends much sooner. */
export const ARCHIVE_LIMITS: RequestOptions = { maxBytes: LIMITS.repositoryArchiveBytes, timeoutMs: 180_000 };
export const FILE_LIMITS: RequestOptions = { maxBytes: LIMITS.skillBytes, timeoutMs: 60_000 };
