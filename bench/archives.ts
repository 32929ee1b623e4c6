// npm run bench:archives
// Processor time, peak memory and the longest stall of the event loop while large and hostile repositories are fetched.
// This process is a loopback GitHub; each case is read by a fresh child process, which measures itself.
import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { loadavg } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { isSkillbentoError } from "@/lib/model/errors";
import { KILOBYTE, MEGABYTE } from "@/lib/model/sizes";
import { createHttpClient } from "@/lib/net/http-client";
import { createSources } from "@/lib/sources/sources";
import { TAR_END, tarEntry, tarHeader } from "@/test/support/archives";
import { forever, sendChunks } from "@/test/support/stand-ins/endless";
import { describeMachine } from "./support/timing";

const skillFile = (name: string, bytes: number): Buffer =>
  tarEntry(`r/skills/${name}/SKILL.md`, `---\nname: ${name}\ndescription: Sorts books.\n---\n`.padEnd(bytes, "Sort. "));

function* largeFile(path: string, megabytes: number, member: Buffer): Generator<Buffer> {
  yield gzipSync(tarHeader(path, megabytes * MEGABYTE));
  for (let sent = 0; sent < megabytes; sent++) yield member;
}

function* collection(referenceBytes: number): Generator<Buffer> {
  const reference = "Check the shelf. ".repeat(referenceBytes / 17);
  for (let index = 1_000; index < 6_000; index++) {
    const entries = [skillFile(`s${index}`, 8 * KILOBYTE), tarEntry(`r/skills/s${index}/notes.md`, reference)];
    yield gzipSync(Buffer.concat(entries), { level: 1 });
  }
}

/** Each is a series of gzip members, which together are one tar.gz. */
const CASES: Record<string, () => Iterable<Uint8Array>> = {
  *"One skill in a 490 MB archive"() {
    const noise = gzipSync(randomBytes(MEGABYTE));
    for (let index = 0; index < 490; index++) yield* largeFile(`r/assets/${index}.bin`, 1, noise);
    yield gzipSync(skillFile("pdf", 8 * KILOBYTE));
  },
  *"One skill among 100,000 files"() {
    for (let folder = 0; folder < 100; folder++) {
      yield gzipSync(
        Buffer.concat(Array.from({ length: 1_000 }, (_, file) => tarEntry(`r/lib/${folder}/${file}.js`, "//"))),
      );
    }
    yield gzipSync(skillFile("pdf", 8 * KILOBYTE));
  },
  "5,000 skills, 200 MB unpacked": () => collection(33 * KILOBYTE),
  "5,000 skills, 450 MB unpacked": () => collection(84 * KILOBYTE),
  "A 1.5 GB bomb": () => largeFile("r/skills/pdf/data.bin", 1_500, gzipSync(Buffer.alloc(MEGABYTE))),
  "An endless reply": () => {
    const start = Buffer.concat([skillFile("pdf", KILOBYTE), TAR_END]);
    return forever(gzipSync(randomBytes(MEGABYTE)), gzipSync(start));
  },
};

async function readRepository(mirror: string, label: string): Promise<void> {
  const sources = createSources(createHttpClient({ mirror }));
  // Loads the code first, so that only the work is measured.
  await sources.find({ kind: "text", text: "acme/missing" }, "all").catch(() => null);
  const stalls = monitorEventLoopDelay({ resolution: 5 });
  stalls.enable();
  let outcome: string;
  const started = process.cpuUsage();
  try {
    const { skills } = await sources.find({ kind: "text", text: "acme/skills" }, "all");
    for (const skill of skills) await skill.load();
    outcome = `${skills.length} loaded`;
  } catch (error) {
    if (!isSkillbentoError(error)) throw error;
    outcome = error.code;
  }
  const { user, system } = process.cpuUsage(started);
  const figures = [
    `${((user + system) / 1e6).toFixed(1)} s CPU`,
    `${Math.round(process.resourceUsage().maxRSS / KILOBYTE)} MB`,
    `stall ${Math.round(stalls.max / 1e6)} ms`,
  ];
  console.log(label.padEnd(32), ...figures.map((figure) => figure.padStart(13)), " ", outcome);
  process.disconnect();
}

async function runCases(): Promise<void> {
  console.log(`${describeMachine()}, load ${loadavg()[0]?.toFixed(1)}`);
  for (const [label, members] of Object.entries(CASES)) {
    function* archive(): Generator<Uint8Array> {
      yield* members();
      yield gzipSync(TAR_END);
    }
    const server = createServer((request, response) => {
      if (request.url?.startsWith("/codeload.github.com/acme/skills/")) void sendChunks(response, archive());
      else response.writeHead(404).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const mirror = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const [status] = await once(fork(fileURLToPath(import.meta.url), [mirror, label]), "exit");
    if (status !== 0) process.exitCode = 1;
    server.close();
  }
}

const [mirror, label] = process.argv.slice(2);
await (mirror && label ? readRepository(mirror, label) : runCases());
