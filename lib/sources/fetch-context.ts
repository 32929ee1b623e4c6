import type { LRUCache } from "lru-cache";
import type { RunControl } from "@/lib/model/progress";
import type { HttpClient } from "@/lib/net/http-client";
import type { ShareWork } from "@/lib/net/shared-work";
import type { FileTree } from "./tree/file-tree";

/** An archive that can never change: a commit, or a registry's version. */
export interface PinnedTree {
  tree: FileTree;
  weight: number;
  commit?: string;
  committedAt?: string;
  digest: string;
  /** Whether `tree` has been completed from the host's own list of files. */
  isVerified?: boolean;
}

/** What every host's code works with during one request. */
export interface FetchContext {
  http: HttpClient;
  share: ShareWork;
  cache: LRUCache<string, PinnedTree>;
  control: RunControl;
}
