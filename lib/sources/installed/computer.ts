import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type * as z from "zod";
import { decodeText } from "@/lib/skill/decode";
import { attempt, contains } from "../disk/read-folder";

/** Whose skills, and in which project. */
export interface Computer {
  home: string;
  cwd: string;
  env?: Record<string, string | undefined>;
}

export function thisComputer(): Computer {
  return { home: homedir(), cwd: process.cwd(), env: process.env };
}

export function withSlashes(file: string): string {
  return file.split(path.sep).join("/");
}

/** From `~` where it lies in the home folder. */
export function fromHome({ home }: Computer, file: string): string {
  return withSlashes(contains(home, file) ? path.join("~", path.relative(home, file)) : file);
}

/** The folder that an environment variable names, or else its usual place in the home folder. */
export function folderFrom({ home, cwd, env = {} }: Computer, variable: string | undefined, usual: string): string {
  const moved = variable && env[variable]?.trim();
  return moved ? path.resolve(cwd, moved.replace(/^~(?=[/\\]|$)/, home)) : path.join(home, usual);
}

/** Another program's record. Undefined where it is missing or has a form that we do not know. */
export function readRecord<Content>(file: string, schema: z.ZodType<Content>): Content | undefined {
  return attempt(() => schema.parse(JSON.parse(decodeText(readFileSync(file)).text))) ?? undefined;
}
