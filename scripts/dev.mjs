import { watch } from "node:fs";
import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.mjs";
import { bundleReportPage } from "./bundle-report-page.mjs";
import { ensureInstalled, fromRoot } from "./setup.mjs";

ensureInstalled();
const folder = fromRoot("node_modules/.cache/skillbento");
await bundle(folder, { develop: "lib/server/front/develop.ts" });
await bundleReportPage(folder, "development");

let pending;
let building = Promise.resolve();
function rebuildSoon() {
  clearTimeout(pending);
  pending = setTimeout(() => {
    // In turn, so that the last save wins. esbuild prints the cause of a failure, and the next save tries again.
    building = building.then(() => bundleReportPage(folder, "development")).catch(() => {});
  }, 100);
}
for (const source of ["app", "components"]) watch(fromRoot(source), { recursive: true }, rebuildSoon);

await import(pathToFileURL(`${folder}/develop.mjs`).href);
