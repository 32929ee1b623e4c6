// What one greedy client sends. Every input is inert, and goes only to the benchmark's own server.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { MEGABYTE } from "@/lib/model/sizes";
import { tarGzOf, zipOf } from "@/test/support/archives";
import { skillText } from "@/test/support/skills";

export interface Target {
  url: string;
  /** Resolves with the status, once the whole reply has been read. */
  send(path: string, body?: Uint8Array | object): Promise<number>;
  /** Stores a report, and gives its id. */
  report(files: Record<string, string>): Promise<string>;
}

/** Prepares its input, and gives the function that sends it all and resolves with the statuses. */
type Load = (target: Target) => Promise<() => Promise<number[]>>;

const times = <Result>(count: number, send: (index: number) => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: count }, (_, index) => send(index)));

const ZEROS = "\0".repeat(49 * MEGABYTE);
const words = (count: number): string => Array.from({ length: count }, () => randomBytes(2).toString("hex")).join(" ");

function uploads(count: number, archive: () => Uint8Array): Load {
  return async ({ send }) => {
    const body = archive();
    return () => times(count, () => send("/api/reports", body));
  };
}

function reads(count: number, files: Record<string, string>, page: (index: number) => string): Load {
  return async ({ send, report }) => {
    const id = await report(files);
    return () => times(count, (index) => send(`/r/${id}${page(index)}`));
  };
}

/** Sends most of a large body, and then nothing. */
async function stalledUpload(url: string, body: Buffer): Promise<number> {
  const upload = request(`${url}/api/collections`, { method: "POST", headers: { "content-length": body.length + 1 } });
  upload.write(body);
  const [{ statusCode }] = (await once(upload, "response")) as [{ statusCode: number }];
  upload.on("error", () => undefined).destroy();
  return statusCode;
}

export const LOADS: Record<string, Load> = {
  "Zips of 49 MB of zeros": uploads(100, () => zipOf({ "SKILL.md": skillText(), "zeros.bin": ZEROS })),
  "The same as tar.gz": uploads(20, () => tarGzOf({ "SKILL.md": skillText(), "zeros.bin": ZEROS })),
  async "A line of 500,000 >"({ send }) {
    return () => times(2, (index) => send("/api/reports", { input: skillText(">".repeat(500_000 + index)) }));
  },
  async "48 MB of text in a small zip"({ send }) {
    const files = Array.from({ length: 24 }, (_, file) => [`${file}.csv`, `${10 + file},1\n`.repeat(MEGABYTE / 2.5)]);
    const body = zipOf({ "SKILL.md": skillText(), ...Object.fromEntries(files) });
    // The other loads hold the memory at first, so this one is sent until it gets in.
    return async () => {
      const statuses = [await send("/api/reports", body)];
      while (statuses.at(-1) === 503) statuses.push(await sleep(2_000).then(() => send("/api/reports", body)));
      return statuses;
    };
  },
  async "Stalled uploads of 99 MB"({ url }) {
    const body = Buffer.alloc(99 * MEGABYTE);
    return () => times(2, () => stalledUpload(url, body));
  },
  async "Diffs of unrelated 8 kB texts"({ send, report }) {
    const ids = await times(4, () => report({ "SKILL.md": skillText(words(800), { description: words(800) }) }));
    return () => times(16, (index) => send(`/diff?from=${ids[index % 4]}&to=${ids[index >> 2]}`));
  },
  "Preview images with random queries": reads(100, { "SKILL.md": skillText() }, (index) => `/preview.png?x=${index}`),
  "Previews of 160 kB of ---": reads(
    20,
    { "SKILL.md": skillText("---\n".repeat(40_000)) },
    () => "/source?view=preview",
  ),
  "One file of a 4 MB skill": reads(
    20,
    { "SKILL.md": skillText(), "rows.csv": "1,2\n".repeat(MEGABYTE) },
    () => "/source",
  ),
  "Report pages": reads(60, { "SKILL.md": skillText() }, (index) => `?x=${index}`),
};
