// npm run bench:overlaps -- [--list] <folder of skills>...
// How many overlaps each folder has, and how long finding them takes. --list prints each pair for reading.
import { parseArgs } from "node:util";
import { collectionRow } from "@/lib/audit/collection-row";
import { findOverlaps } from "@/lib/audit/find-overlaps";
import { createEngine } from "@/lib/engine/engine";
import { printable } from "@/lib/export/printable";
import type { CollectionRow } from "@/lib/model/collection";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { createHttpClient } from "@/lib/net/http-client";
import { findLocalSkills } from "@/lib/sources/local";
import { describeMachine } from "./support/timing";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { list: { type: "boolean" } } });
if (positionals.length === 0) {
  console.error('Name one or more folders of skills after "--".');
  process.exit(2);
}

const engine = createEngine({ http: createHttpClient({ offline: true }), workers: 0 });
console.log(describeMachine());
for (const folder of positionals) {
  const rows: CollectionRow[] = [];
  for await (const entry of engine.evaluateAll(await findLocalSkills(folder), DEFAULT_OPTIONS)) {
    rows[entry.index] = collectionRow(entry);
  }
  const started = performance.now();
  const overlaps = findOverlaps(rows);
  const milliseconds = Math.round(performance.now() - started);
  console.log(`${folder}: ${rows.length} skills, ${overlaps.length} overlaps in ${milliseconds} ms`);

  for (const { skills, similarity, words } of values.list ? overlaps : []) {
    console.log(`\n  ${similarity} ${printable(words.join(", "))}`);
    for (const { name, path } of skills) {
      console.log(`    ${printable(`${name}: ${rows.find((row) => row.path === path)?.digest?.description}`)}`);
    }
  }
}
await engine.close();
