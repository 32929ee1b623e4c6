import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { LRUCache } from "lru-cache";
import type { SkillListing } from "@/lib/model/package";
import { MARKETPLACE_CATALOG } from "@/lib/model/plugin-layout";
import type { RunControl } from "@/lib/model/progress";
import type { HttpClient } from "@/lib/net/http-client";
import { createSharedWork } from "@/lib/net/shared-work";
import type { PinnedTree } from "./fetch-context";
import { findInMarketplace } from "./hosts/marketplace";
import { treeOnDisk } from "./plugin-search/plugins-on-disk";
import type { SourceRequest } from "./source";
import { fileOf, FileTree } from "./tree/file-tree";

/** A marketplace on this disk. */
export interface MarketplaceCopy {
  /** Its folder, or its catalog alone where it was added by that file's address. */
  location: string;
  /** All of them, if unset. */
  plugins?: string[];
  /** Where it was fetched from. */
  source?: string;
}

const isCatalogAlone = (location: string): boolean => statSync(location, { throwIfNoEntry: false })?.isFile() ?? false;

export function catalogFileOf(location: string): string {
  return isCatalogAlone(location) ? location : path.join(location, MARKETPLACE_CATALOG);
}

/** Plugins that live elsewhere are fetched, as for any marketplace. Only the command line may call this. */
export function findInMarketplaceCopy(
  { location, plugins }: MarketplaceCopy,
  http: HttpClient,
  control: RunControl,
): Promise<SkillListing> {
  const tree = isCatalogAlone(location)
    ? new FileTree(new Map([[MARKETPLACE_CATALOG, fileOf(readFileSync(location))]]))
    : treeOnDisk(location);
  const origin = { kind: "local" as const, label: location, isDefaultHead: false, notes: [] };
  const request: SourceRequest = { source: { host: "marketplace" }, installer: "plugin", plugins, notes: [] };
  const context = { http, control, share: createSharedWork(), cache: new LRUCache<string, PinnedTree>({ max: 1 }) };
  return findInMarketplace({ snapshot: { tree, origin }, request }, "installer", context);
}
