// npm run corpus -- [<set>...]
// Downloads the text behind the addresses in bench/data into bench/corpus, which git ignores.
import { printable } from "@/lib/export/printable";
import { createHttpClient } from "@/lib/net/http-client";
import { readSettings } from "@/lib/server/settings";
import { downloadSet, SET_NAMES, type SetName } from "./download/download-sets";
import { ADDRESS_FOLDER, CORPUS_FOLDER } from "./support/corpus";

const names = process.argv.length > 2 ? (process.argv.slice(2) as SetName[]) : SET_NAMES;
const unknown = names.find((name) => !SET_NAMES.includes(name));
if (unknown !== undefined) {
  console.error(`There is no set "${unknown}". Choose from ${SET_NAMES.join(", ")}.`);
  process.exit(2);
}

const http = createHttpClient(readSettings(process.env));
for (const name of names) {
  const { lines, failures } = await downloadSet(name, { addresses: ADDRESS_FOLDER, corpus: CORPUS_FOLDER }, http);
  for (const failure of failures) console.error(printable(failure));
  console.log(`${name}: ${lines} downloaded, ${failures.length} failed`);
  if (failures.length > 0) process.exitCode = 1;
}
