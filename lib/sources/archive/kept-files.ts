import { sourceMemory } from "@/lib/capacity/memory";
import { LIMITS } from "@/lib/model/limits";
import { pluginRootOf } from "@/lib/model/plugin-layout";
import { MEGABYTE } from "@/lib/model/sizes";
import { ancestorsOf, isMainFile, parentOf } from "../tree/paths";

/** Holds 5,000 skills of five times the median size, with room to spare under 1 GB. */
const KEPT_BYTES = 224 * MEGABYTE;
/** Every SKILL.md is read for its name before any skill is loaded, so these get room when other files have none. */
const MAIN_FILE_RESERVE_BYTES = 48 * MEGABYTE;
const SPARE_BYTES = 32 * MEGABYTE;
const MANIFEST = /(?:^|\/)(?:marketplace\.json|plugin\.json|skills-lock\.json|\.gitattributes)$/;

/**
 * Chooses what to keep of an archive that streams past once. A folder is known to be a skill only when its SKILL.md
 * arrives, so the most recent other files wait in a spare buffer, and are kept if they turn out to belong to one.
 */
export class KeptFiles {
  readonly files = new Map<string, Uint8Array>();
  private readonly bytesBySkill = new Map<string, number>();
  private readonly spare: { path: string; size: number }[] = [];
  private oldestSpare = 0;
  private spareBytes = 0;
  private keptBytes = 0;
  private heldBytes = 0;

  get byteLength(): number {
    return this.keptBytes + this.spareBytes;
  }

  skillOf(path: string): string | undefined {
    return ancestorsOf(path).find((folder) => this.bytesBySkill.has(folder));
  }

  /** Whether the file's content is wanted. If so, the caller puts it in `files`. */
  admit(path: string, size: number): boolean {
    // A plugin's folder is kept as a skill's is.
    const root = isMainFile(path) ? parentOf(path) : pluginRootOf(path);
    if (root !== null && !this.bytesBySkill.has(root)) this.bytesBySkill.set(root, 0);
    if (isMainFile(path) && size > LIMITS.mainFileBytes) return false;
    if (!this.keep(path, size)) {
      if (size > SPARE_BYTES / 2) return false;
      this.spare.push({ path, size });
      this.spareBytes += size;
      this.shrinkSpareTo(SPARE_BYTES);
    }
    this.account();
    return true;
  }

  /** Ends the download. The spare files stay only where links could lead to them. */
  finish(keepSpare: boolean): void {
    if (!keepSpare) this.shrinkSpareTo(0);
    this.account();
  }

  private account(): void {
    sourceMemory.hold(this.byteLength - this.heldBytes, "busy");
    this.heldBytes = this.byteLength;
  }

  private keep(path: string, size: number): boolean {
    if (this.keptBytes + size > KEPT_BYTES + (isMainFile(path) ? MAIN_FILE_RESERVE_BYTES : 0)) return false;
    if (!MANIFEST.test(path) || size > LIMITS.mainFileBytes) {
      const skill = this.skillOf(path);
      if (skill === undefined) return false;
      const skillBytes = (this.bytesBySkill.get(skill) ?? 0) + size;
      this.bytesBySkill.set(skill, skillBytes);
      if (skillBytes > LIMITS.skillBytes) return false;
    }
    this.keptBytes += size;
    return true;
  }

  private shrinkSpareTo(bytes: number): void {
    while (this.spareBytes > bytes) {
      const oldest = this.spare[this.oldestSpare++];
      if (!oldest) return;
      this.spareBytes -= oldest.size;
      if (!this.keep(oldest.path, oldest.size)) this.files.delete(oldest.path);
    }
  }
}
