import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.mjs";
import { ensureInstalled, fromRoot } from "./setup.mjs";

ensureInstalled();
const folder = fromRoot("node_modules/.cache/skillbento");
await bundle(folder, { develop: "lib/server/front/develop.ts" });
await import(pathToFileURL(`${folder}/develop.mjs`).href);
