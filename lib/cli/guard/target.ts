import { SkillbentoError } from "@/lib/model/errors";
import type { MarketplaceCopy } from "@/lib/sources/marketplace-copy";

/** One thing that a command would install, in the form in which it can be checked. */
export type Target =
  | {
      kind: "command";
      text: string;
      /** The installer falls back on a copy when this cannot be fetched, and that copy is a target too. */
      hasCopy?: boolean;
    }
  | {
      kind: "folder";
      path: string;
      /** Holding no skill is then no failure. */
      mayBeEmpty?: boolean;
      /** The command installs a whole plugin or extension, and not only its skills. */
      isPlugin?: boolean;
    }
  | { kind: "marketplace"; copy: MarketplaceCopy };

/** Its message is ours alone, so the guard may show it. */
export const UNTRACEABLE = "untraceable-install";

export function untraceable(message: string): SkillbentoError {
  return new SkillbentoError(UNTRACEABLE, 422, message);
}
