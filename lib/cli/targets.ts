import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { Engine } from "@/lib/engine/engine";
import { SkillbentoError } from "@/lib/model/errors";
import { LIMITS } from "@/lib/model/limits";
import type { FoundSkill, SkillInput, SkillListing } from "@/lib/model/package";
import type { RunControl } from "@/lib/model/progress";
import { describeSize } from "@/lib/model/sizes";
import { chooseSkill } from "@/lib/sources/choose-skill";
import { findLocalSkills } from "@/lib/sources/local";
import { isInstallCommand } from "@/lib/sources/parse/is-install-command";
import { usageError } from "./user-files";

const PATH_START = /^(?:\.{1,2}(?:[/\\]|$)|[/\\]|[a-z]:[/\\])/i;
const SKILL_FILE = /^[^\s:]*\.(?:md|zip|skill|tgz|tar|tar\.gz)$/i;
const DOMAIN_START = /^[\w-]+(?:\.[\w-]+)+\//;

/** The shell splits an install command that was not quoted. This joins it again. */
export function oneTarget(words: string[]): string {
  if (words.length === 1) return words.join("");
  const command = words.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" ");
  if (isInstallCommand(command) || words.some((word, index) => index > 0 && word.includes("://"))) return command;
  throw usageError(
    `This command takes one target, and was given ${words.length}. To check several skills, give their parent folder to \`skillbento audit\`.`,
  );
}

/** Null for what is to be fetched. `skills/typo` is a missing folder, not a GitHub repository, when `skills` exists. */
export function localPathOf(target: string, cwd = process.cwd()): string | null {
  const given = target.replace(/^~(?=[/\\]|$)/, homedir());
  const exists = (file: string): boolean => file !== "" && existsSync(path.resolve(cwd, file));
  // `/plugin install …` starts like a path.
  if (target === "-" || (isInstallCommand(target) && !exists(given))) return null;
  const isFile = SKILL_FILE.test(given) && !DOMAIN_START.test(given) && given.split("/").length < 3;
  // One word with no slash or dot names nothing on the network, so the useful error is the missing folder.
  const isBareWord = /^[\w-]+$/.test(given);
  return PATH_START.test(given) || isFile || isBareWord || exists(given) || exists(given.split(/[/\\]/)[0] ?? "")
    ? given
    : null;
}

async function readStandardInput(): Promise<Buffer> {
  if (process.stdin.isTTY) throw usageError("Nothing is piped in. Try `skillbento check - < SKILL.md`.");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.skillBytes) {
      const message = `Standard input is over the limit of ${describeSize(LIMITS.skillBytes)}. Give a path instead.`;
      throw new SkillbentoError("too-large", 413, message);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** An archive, a link or command, or else the bytes of a SKILL.md, however broken. */
function inputFrom(bytes: Buffer): SkillInput {
  const head = bytes.toString("latin1", 0, 262);
  if (head.startsWith("PK\x03\x04") || head.startsWith("\x1f\x8b") || head.endsWith("ustar"))
    return { kind: "archive", bytes };
  const text = bytes.toString().trim();
  if (text === "")
    throw usageError("Standard input is empty. Pipe in a SKILL.md, an archive, a link or an install command.");
  const isDocument = /^(?:---|#)/m.test(text) || (text.includes("\n") && !isInstallCommand(text));
  return isDocument ? { kind: "files", files: [{ path: "SKILL.md", bytes }] } : { kind: "text", text };
}

export async function findSkills(
  engine: Engine,
  target: string,
  scope: "installer" | "all",
  control: RunControl,
): Promise<SkillListing> {
  const localPath = localPathOf(target);
  if (localPath !== null) return findLocalSkills(localPath);
  return engine.find(
    target === "-" ? inputFrom(await readStandardInput()) : { kind: "text", text: target },
    scope,
    control,
  );
}

/**
 * A local folder that is a skill itself means that skill, whatever is nested in it. A skill that the team's rules leave
 * out is chosen only when there is no other, or when nothing else goes by the wanted name.
 */
export function chooseOne(all: SkillListing, wanted?: string, isLeftOut?: (folder: string) => boolean): FoundSkill {
  const kept = all.skills.filter(({ path }) => !isLeftOut?.(path));
  const isAmongKept = kept.some(({ name, path }) => wanted === undefined || wanted === name || wanted === path);
  const listing = isAmongKept ? { ...all, skills: kept } : all;
  const atRoot = listing.origin.kind === "local" ? listing.skills.find((skill) => skill.path === "") : undefined;
  return wanted === undefined && atRoot ? atRoot : chooseSkill(listing, wanted);
}
