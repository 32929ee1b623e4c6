// npm run bench:durability -- <corpus> [kill|collection]
// On each database: kill -9 under write load, and the built server's peak memory during the largest collection.
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { LIMITS } from "@/lib/model/limits";
import type { CreatedCollection } from "@/lib/model/report";
import { describeSize } from "@/lib/model/sizes";
import { killUnderLoad } from "@/test/server/support/kill-under-load";
import { startServer } from "@/test/support/built-server";
import { hasPostgres, runSql, startPostgres } from "@/test/support/postgres";
import { readCorpus } from "./support/corpus";
import { watchMemory } from "./support/process-memory";
import { describeMachine } from "./support/timing";

type Environment = { SKILLBENTO_DATA_DIR: string; DATABASE_URL: string };

const KILLS = 20;
const [, , corpusLocation, only] = process.argv;
const corpus = readCorpus(corpusLocation).map(({ content }) => content);

function largestCollection(): Uint8Array<ArrayBuffer> {
  const entries: Record<string, Uint8Array> = {};
  for (let index = 0; index < LIMITS.skillsPerCollection; index++) {
    const { files = [], mainFile } = corpus[index % corpus.length] ?? {};
    for (const { path: file, bytes } of files.filter((each) => !/\/skill\.md$/i.test(each.path))) {
      // Each copy differs, so that none can reuse another's analysis.
      entries[`skill-${index}/${file}`] =
        file === mainFile ? Buffer.concat([bytes, Buffer.from(`\nCopy ${index}.\n`)]) : bytes;
    }
  }
  return new Uint8Array(zipSync(entries, { level: 1 }));
}

async function storedBytes({ SKILLBENTO_DATA_DIR: folder, DATABASE_URL: url }: Environment): Promise<number> {
  if (url) return Number((await runSql(url, "SELECT pg_database_size(current_database()) AS size")).rows[0].size);
  const files = readdirSync(folder).filter((name) => name.startsWith("skillbento.db"));
  return files.reduce((sum, name) => sum + statSync(path.join(folder, name)).size, 0);
}

async function auditLargest(env: Environment, archive: Uint8Array<ArrayBuffer>): Promise<string> {
  const server = await startServer(env);
  try {
    const peakMemory = watchMemory(server.pid);
    const started = performance.now();
    // With events, since a silent connection would run into the client's own time limit.
    const reply = await fetch(`${server.url}/api/collections`, {
      method: "POST",
      headers: { accept: "text/event-stream" },
      body: archive,
    });
    const text = await reply.text();
    const seconds = (performance.now() - started) / 1_000;
    const result = /^event: result\ndata: (.*)$/m.exec(text)?.[1];
    if (result === undefined) throw new Error(`The audit failed: ${text.slice(-500)}`);
    const stored = (JSON.parse(result) as CreatedCollection).skills.filter(({ reportId }) => reportId).length;
    const disk = (await storedBytes(env)) / stored / 1024;
    return `${stored} reports in ${seconds.toFixed(0)} s, peak ${peakMemory()} MB, ${disk.toFixed(0)} kB stored for each`;
  } finally {
    await server.stop();
  }
}

const root = mkdtempSync(path.join(tmpdir(), "skillbento-durability-"));
const postgres = hasPostgres ? await startPostgres() : undefined;

async function onEachDatabase(title: string, measure: (env: Environment) => Promise<string>): Promise<void> {
  console.log(title);
  for (const url of ["", ...(postgres ? [await postgres.createDatabase()] : [])]) {
    const line = await measure({ SKILLBENTO_DATA_DIR: mkdtempSync(path.join(root, "data-")), DATABASE_URL: url });
    console.log(`  ${(url ? "PostgreSQL" : "libSQL").padEnd(11)} ${line}`);
  }
}

try {
  console.log(describeMachine());
  if (only !== "collection") {
    await onEachDatabase(`kill -9 under write load, ${KILLS} times`, async (env) => {
      const { acknowledged, refused, lost } = await killUnderLoad(env, KILLS);
      if (lost + refused > 0) process.exitCode = 1;
      return `${acknowledged} reports acknowledged, ${lost} lost, ${refused} refused`;
    });
  }
  if (only !== "kill") {
    const archive = largestCollection();
    const title = `${LIMITS.skillsPerCollection} skills in a ${describeSize(archive.length)} upload`;
    await onEachDatabase(title, (env) => auditLargest(env, archive));
  }
} finally {
  await postgres?.stop();
  rmSync(root, { recursive: true, force: true });
}
