import { json } from "node:stream/consumers";
import { sendJson } from "./http";
import { createModelStandIn } from "./model";
import { SAMPLE_REPOSITORIES, TIDE_TABLE_DESCRIPTION } from "./samples";
import { startStandIns } from "./server";

// The stand-ins as a process, for browser tests. They change it through `e2e/support/stand-ins.ts`.
const standIns = await startStandIns({ port: Number(process.env.PORT ?? 0) });
const { github, skilltester } = standIns;

for (const [path, files] of Object.entries(SAMPLE_REPOSITORIES)) github.add(path, files);
skilltester.add({ name: "tide-table", description: TIDE_TABLE_DESCRIPTION, utility: 72.5 });
standIns.route("api.anthropic.com", createModelStandIn().handler);

const actions = {
  push: ({ path, files }) => github.get(path)?.push(files) ?? github.add(path, files).head,
  file: ({ url, text }) => standIns.file(url, text),
  tested: ({ skills }) => skilltester.add(...skills),
  outage: ({ outage, scope }) => void Object.assign(skilltester, { outage, outageScope: scope }),
};
standIns.route("control.invalid", async (request, response, url) => {
  sendJson(response, 200, { result: actions[url.pathname.slice(1)](await json(request)) });
});

console.log(`Stand-ins at ${standIns.url}`);
