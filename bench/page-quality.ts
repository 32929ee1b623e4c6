// npm run bench:page -- [path of a lighthouse command]
// The weight and layout shift of a report page, and its Lighthouse scores. It exits with 1 if one misses its aim.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "@/e2e/support/chromium";
import { EXAMPLES } from "@/lib/examples/examples";
import { startServer } from "@/test/support/built-server";
import { describeMachine, median } from "./support/timing";

interface LighthouseResult {
  environment: { benchmarkIndex: number };
  categories: Record<string, { score: number }>;
  audits: Record<string, { score: number | null; numericValue?: number; scoreDisplayMode: string }>;
}

const ROUNDS = 3;
const AIMS = { scriptKilobytes: 170, layoutShift: 0, mobileScore: 90 };
const SCREENS = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 900 } };
const lighthouse = process.argv[2];
const standIns = spawn(process.execPath, ["--import", "tsx", "test/support/stand-ins/serve.ts"], {
  env: { ...process.env, PORT: "0" },
  stdio: ["ignore", "pipe", "inherit"],
});
const MIRROR = /http:\S+/.exec(String(await once(standIns.stdout, "data")))?.[0] ?? "";
const server = await startServer({ SKILLBENTO_LOG_LEVEL: "warn", SKILLBENTO_MIRROR: MIRROR });

function held(isMet: boolean, line: string): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? line : `${line} (MISSES ITS AIM)`;
}

/** Everything that moves from the first paint until the charts are drawn. */
async function layoutShift(url: string, viewport: { width: number; height: number }): Promise<number> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage({ viewport });
    await page.goto(url, { waitUntil: "networkidle" });
    await page.waitForTimeout(2_000);
    return await page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, entry) => sum + (entry.toJSON() as { value: number }).value, 0);
    });
  } finally {
    await browser.close();
  }
}

/** The HTML names every script that runs before the charts. One marked `noModule` is only for very old browsers. */
async function scriptKilobytes(url: string): Promise<number> {
  const tags = (await (await fetch(url)).text()).match(/<script[^>]* src="[^>]+>/g) ?? [];
  let bytes = 0;
  for (const tag of tags.filter((each) => !/\bnomodule\b/i.test(each))) {
    bytes += gzipSync(await (await fetch(server.url + /src="([^"]+)"/.exec(tag)?.[1])).arrayBuffer()).length;
  }
  return bytes / 1_000;
}

async function runLighthouse(command: string, url: string, device: string): Promise<LighthouseResult> {
  const flags = ["--headless", "--no-sandbox", ...CHROMIUM_FLAGS].join(" ");
  const parameters = [url, "--output=json", "--quiet", "--no-enable-error-reporting", `--chrome-flags=${flags}`];
  if (device === "desktop") parameters.push("--preset=desktop");
  const env = { ...process.env, CHROME_PATH: findChromium() };
  return JSON.parse(
    (await promisify(execFile)(command, parameters, { env, maxBuffer: 2 ** 28 })).stdout,
  ) as LighthouseResult;
}

try {
  // From a public repository: an unlisted report is kept out of search engines on purpose, so SEO does not apply to it.
  const files = EXAMPLES.find(({ id }) => id === "strong")?.files ?? [];
  const repository = {
    path: "acme/migrations",
    files: Object.fromEntries(files.map(({ path, text }) => [path, text])),
  };
  await fetch(`${MIRROR}/control.invalid/push`, { method: "POST", body: JSON.stringify(repository) });
  const body = JSON.stringify({ input: "npx skills add acme/migrations" });
  const created = await fetch(`${server.url}/api/reports`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  const { url } = (await created.json()) as { url: string };
  console.log(describeMachine());
  for (const [view, address] of Object.entries({ Install: url, Improve: `${url}?view=improve` })) {
    const kilobytes = await scriptKilobytes(address);
    console.log(
      held(
        kilobytes <= AIMS.scriptKilobytes,
        `${view} view: ${kilobytes.toFixed(0)} kB of gzipped JavaScript before charts`,
      ),
    );
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      const shift = await layoutShift(address, viewport);
      console.log(
        held(Number(shift.toFixed(3)) <= AIMS.layoutShift, `  layout shift on a ${screen}: ${shift.toFixed(3)}`),
      );
    }
  }
  if (!lighthouse) console.log("Name a Lighthouse command to have its scores too.");

  for (const device of lighthouse ? ["mobile", "desktop"] : []) {
    const runs: LighthouseResult[] = [];
    for (let round = 0; round < ROUNDS; round++) runs.push(await runLighthouse(lighthouse ?? "", url, device));
    const scores = Object.keys(runs[0]?.categories ?? {}).map(
      (id) => `${id} ${Math.round(median(runs.map(({ categories }) => categories[id]?.score ?? NaN)) * 100)}`,
    );
    const shift = Math.max(...runs.map(({ audits }) => audits["cumulative-layout-shift"]?.numericValue ?? NaN));
    const speed = median(runs.map(({ environment }) => environment.benchmarkIndex));
    const failed = Object.entries(runs[0]?.audits ?? {}).filter(
      ([, audit]) => audit.scoreDisplayMode === "binary" && audit.score === 0,
    );
    const performanceScore = median(runs.map(({ categories }) => categories.performance?.score ?? NaN)) * 100;
    console.log(
      held(
        device !== "mobile" || performanceScore >= AIMS.mobileScore,
        `${device}, median of ${ROUNDS}: ${scores.join(", ")}; layout shift ${shift.toFixed(3)}; failed audits: ${failed.map(([id]) => id).join(", ") || "none"}; processor index ${speed}`,
      ),
    );
  }
} finally {
  await server.stop();
  standIns.kill();
}
