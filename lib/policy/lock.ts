import { existsSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import * as z from "zod";
import { printableJson } from "@/lib/export/printable";
import { messageOf, SkillbentoError } from "@/lib/model/errors";
import type { SubjectKind } from "@/lib/model/oversight";
import { sortedRecord, type Footprint } from "./footprint";
import { readJsonFile } from "./json-file";

const LOCK_VERSION = 1;

/** What a team has approved, by folder. */
export type Lock = Record<SubjectKind, Map<string, Footprint>>;

const names = z.array(z.string()).optional();
const table = z.record(z.string(), z.string()).optional();

export const footprintSchema: z.ZodType<Footprint> = z.object({
  name: z.string(),
  source: z.string().optional(),
  hash: z.string(),
  hosts: names,
  programs: names,
  tools: names,
  hooks: names,
  variables: names,
  needs: names,
  findings: table,
  files: table,
});

const lockSchema = z.object({
  lockVersion: z.literal(LOCK_VERSION, `must be ${LOCK_VERSION}. A higher one needs a newer Skillbento`),
  skills: z.record(z.string(), footprintSchema),
  plugins: z.record(z.string(), footprintSchema).default({}),
});

export function emptyLock(): Lock {
  return { skill: new Map(), plugin: new Map() };
}

export async function readLock(file: string): Promise<Lock> {
  if (!existsSync(file)) {
    const message = `There is no ${file}. Run \`skillbento approve\` on the same target to write it.`;
    throw new SkillbentoError("no-lock", 400, message);
  }
  const { skills, plugins } = await readJsonFile({
    path: file,
    name: file,
    schema: lockSchema,
    errorCode: "invalid-lock",
  });
  return { skill: new Map(Object.entries(skills)), plugin: new Map(Object.entries(plugins)) };
}

/** Sorted, with one fact a line. It is written beside the old file first, so that a full disk loses no approval. */
export async function writeLock(file: string, { skill, plugin }: Lock): Promise<void> {
  const content = { lockVersion: LOCK_VERSION, skills: sortedRecord([...skill]), plugins: sortedRecord([...plugin]) };
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(draft, `${printableJson(content, 2)}\n`);
    await rename(draft, file);
  } catch (error) {
    throw new SkillbentoError("cannot-write", 500, `${file} could not be written: ${messageOf(error)}`);
  }
}
