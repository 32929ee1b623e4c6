import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@/lib/model/errors";
import type { HttpClient } from "@/lib/net/http-client";
import { readJsonLines, type Revision, type SkillAddress } from "../support/corpus";
import { createDownloader, type Downloader, type FileAddress } from "./downloader";

/** Joins one line of addresses and labels to the text that it points at. */
type Completion = (line: never, from: Downloader) => Promise<object[]>;

const withFiles = async (line: SkillAddress, from: Downloader): Promise<object[]> => [
  { ...line, files: await from.filesOf(line) },
];

/** Each set is a file of that name among the addresses, and becomes one of the same name with its text. */
const SETS = {
  skills: withFiles,
  outcomes: withFiles,
  "trigger-sets": async (line: SkillAddress & { set: string }, from) => [
    { ...line, files: await from.filesOf(line), requests: await from.textOf({ ...line, path: line.set }) },
  ],
  "description-pairs": async (line: { testedFrom: FileAddress; currentFrom: FileAddress }, from) => [
    { ...line, tested: await from.descriptionOf(line.testedFrom), current: await from.descriptionOf(line.currentFrom) },
  ],
  async "public-skills"(line: Revision, from) {
    const skills: object[] = [];
    for (const address of await from.sample(line)) skills.push(...(await withFiles(address, from)));
    return skills;
  },
} satisfies Record<string, Completion>;
export type SetName = keyof typeof SETS;
export const SET_NAMES = Object.keys(SETS) as SetName[];

export interface Download {
  lines: number;
  /** Each address that could not be read, with the cause. The rest of its set is still written. */
  failures: string[];
}

export async function downloadSet(
  name: SetName,
  folders: { addresses: string; corpus: string },
  http: HttpClient,
): Promise<Download> {
  const complete: Completion = SETS[name];
  const downloader = createDownloader(http);
  const addresses = readJsonLines<Partial<SkillAddress> & { name?: string }>(
    path.join(folders.addresses, `${name}.jsonl`),
  );
  const completed: object[] = [];
  const failures: string[] = [];
  for (const line of addresses) {
    try {
      completed.push(...(await complete(line as never, downloader)));
    } catch (error) {
      failures.push(`${[line.repo, line.dir, line.name].filter(Boolean).join(" ")}: ${messageOf(error)}`);
    }
  }
  // A run without a network must not empty a set that an earlier run downloaded.
  if (completed.length > 0) {
    mkdirSync(folders.corpus, { recursive: true });
    const text = completed.map((line) => `${JSON.stringify(line)}\n`).join("");
    writeFileSync(path.join(folders.corpus, `${name}.jsonl`), text);
  }
  return { lines: completed.length, failures };
}
