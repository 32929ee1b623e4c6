// npm run bench:server -- <corpus>
// Sends every corpus skill to the built server, checks each report against the schemas, then reads the stored pages.
import { Pool } from "undici";
import { bentoSchema } from "@/lib/bento/schema";
import { evaluationSchema } from "@/lib/model/evaluation";
import { KILOBYTE } from "@/lib/model/sizes";
import { openStore } from "@/lib/store/store";
import { startServer } from "@/test/support/built-server";
import { readCorpus } from "./support/corpus";
import { describeMachine, median, millisecondsFor } from "./support/timing";
import { quantile } from "./support/statistics";

const WARM_UP_SKILLS = 60;
const CONNECTIONS = 16;

const corpus = readCorpus(process.argv[2]);
const server = await startServer({ SKILLBENTO_LOG_LEVEL: "warn" });
const store = await openStore({ dataDir: server.dataDir });
const { usedBytes } = store.database;
const client = new Pool(server.url, { connections: CONNECTIONS });

async function submit(files: { path: string; text: string }[]): Promise<{ id: string; milliseconds: number }> {
  const request = {
    path: "/api/reports",
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ files }),
  };
  let text = "";
  const milliseconds = await millisecondsFor(async () => (text = await (await client.request(request)).body.text()));
  const reply = JSON.parse(text) as { id: string; evaluation: unknown; bento: unknown };
  evaluationSchema.parse(reply.evaluation);
  bentoSchema.parse(reply.bento);
  return { id: reply.id, milliseconds };
}

async function pagesPerSecond(paths: string[]): Promise<string> {
  const started = performance.now();
  const seconds = (): number => (performance.now() - started) / 1_000;
  let served = 0;
  const read = async (): Promise<void> => {
    while (served < paths.length) {
      const path = paths[served++] ?? "";
      const { statusCode, body } = await client.request({
        path,
        method: "GET",
        headers: { "accept-encoding": "gzip" },
      });
      await body.arrayBuffer();
      if (statusCode !== 200) throw new Error(`${path} answered ${statusCode}`);
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, read));
  return (served / seconds()).toFixed(0);
}

try {
  // A nested skill in a corpus entry would make the upload a choice among several.
  const uploads = corpus.map(({ content }) =>
    content.files
      .filter(({ path }) => !/\/skill\.md$/i.test(path))
      .map(({ path, bytes }) => ({ path, text: Buffer.from(bytes).toString() })),
  );
  // The extra line keeps the warm-up out of the analysis cache of the timed run.
  for (const files of uploads.slice(0, WARM_UP_SKILLS))
    await submit(files.map(({ path, text }) => ({ path, text: `${text}\n` })));
  console.log(describeMachine());
  const ids: string[] = [];
  for (const label of ["New content", "Content seen before"]) {
    const times: number[] = [];
    const before = await usedBytes();
    for (const files of uploads) {
      const { id, milliseconds } = await submit(files);
      times.push(milliseconds);
      if (ids.length < uploads.length) ids.push(id);
    }
    console.log(
      `${label}: ${times.length} valid reports, median ${median(times).toFixed(1)} ms, 95th percentile ${quantile(times, 0.95).toFixed(0)} ms`,
    );
    const grown = (await usedBytes()) - before;
    console.log(`  ${(grown / times.length / KILOBYTE).toFixed(1)} kB stored for each`);
  }
  const paths = ids.map((id) => `/r/${id}`);
  for (const label of ["just after the start", "once warm"]) {
    console.log(`Report pages, ${label}: ${await pagesPerSecond(paths)} a second`);
  }
} finally {
  await client.close();
  await store.close();
  await server.stop();
}
