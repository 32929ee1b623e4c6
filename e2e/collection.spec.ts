import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import {
  AWKWARD_NAME,
  createCollection,
  expectNameAsText,
  expectPreviewImage,
  skillFile,
  uniqueName,
} from "./support/collections";
import { filesOfExample, openHydrated } from "./support/reports";
import { pushRepository, serveFile } from "./support/stand-ins";

const COLLECTION_URL = /\/c\/[\w-]+$/;
const TIDES = "Reads tide tables for a harbour and finds slack water. Use when planning a passage around the tides.";
const PASSAGE = "Plans a harbour passage from the tide tables. Use when someone asks for slack water or tide times.";

const exampleFiles = (id) => filesOfExample(id).map(({ path, text }) => [`skills/${id}/${path}`, text]);
const MIXED: Record<string, string> = {
  ...Object.fromEntries([...exampleFiles("strong"), ...exampleFiles("unsafe")]),
  "skills/tides/SKILL.md": skillFile("tides", TIDES),
  "skills/passage/SKILL.md": skillFile("passage", PASSAGE),
  "archive/old/tides/SKILL.md": skillFile("tides", "Prints last year's almanac."),
  "skills/awkward/SKILL.md": skillFile(AWKWARD_NAME, "@SUM(A1:A9) adds a column up."),
};
const mixedUpload = { files: Object.entries(MIXED).map(([path, text]) => ({ path, text })) };

const rowsOf = (page: Page) => page.locator("#skills tbody tr");

test("a pasted repository becomes a summary and a table, whatever one skill does", async ({ page }) => {
  const repository = uniqueName("fleet/skills");
  await pushRepository(repository, {
    ...MIXED,
    "skills/huge/SKILL.md": skillFile("huge", "Is large.", "x ".repeat(1_200_000)),
  });
  await openHydrated(page, "/audit");
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Repository, marketplace or site" }).fill(repository);
  await page.keyboard.press("Enter");
  await page.waitForURL(COLLECTION_URL);

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(repository);
  await expect(page.getByText("7 skills: 1 not to install and 1 with faults", { exact: true })).toBeVisible();
  await expect(page.getByRole("figure", { name: /Grade distribution/ }).getByRole("listitem")).toHaveCount(9);
  await expect(page.locator(".bento > section").first()).toHaveAttribute("id", "failures");
  await expect(page.locator("#not-fully-checked")).toContainText(/huge.*2 MB/);
  await expect(page.locator("#failures li").first()).toContainText("Do not install");
  await expect(rowsOf(page).first()).toContainText("Do not install");
  await expect(page.locator("main")).not.toContainText(/reject/i);
  await expect(page.locator("#improve-first")).toContainText("passage");
  await expect(page.locator("#duplicates")).toContainText("archive/old/tides");
  await expect(page.locator("#overlaps mark").first()).toHaveText("tide");
  await expect(page.locator("#standing-cost")).toContainText(/\d+\s*tokens/);
  await expect(rowsOf(page)).toHaveCount(7);
  await expectNameAsText(page);
  await expectPreviewImage(page);
  await expectAccessible(page);

  await page
    .locator("#overlaps")
    .getByRole("link", { name: /^Compare/ })
    .click();
  await expect(page.getByRole("region", { name: "Recommendation" })).toContainText("passage");
});

test("a marketplace and a well-known site audit whole", async ({ page }) => {
  const repository = uniqueName("fleet/market");
  const plugins = ["tides", "passage"].map((name) => ({ name, source: `./plugins/${name}` }));
  await pushRepository(repository, {
    ".claude-plugin/marketplace.json": JSON.stringify({ name: "harbour", plugins }),
    "plugins/tides/skills/tides/SKILL.md": skillFile("tides", TIDES),
    "plugins/passage/skills/passage/SKILL.md": skillFile("passage", PASSAGE),
  });
  const site = `https://${uniqueName("skills")}.example.com`;
  const skills = Object.entries({ tides: TIDES, passage: PASSAGE }).map(([name, description]) => ({
    name,
    description,
    files: ["SKILL.md"],
  }));
  await serveFile(`${site}/.well-known/skills/index.json`, JSON.stringify({ skills }));
  for (const { name, description } of skills)
    await serveFile(`${site}/.well-known/skills/${name}/SKILL.md`, skillFile(name, description));

  for (const input of [`/plugin marketplace add ${repository}`, `npx skills add ${site}`]) {
    await page.goto(`/audit?${new URLSearchParams({ input })}`);
    await page.waitForURL(COLLECTION_URL);
    await expect(rowsOf(page)).toHaveCount(2);
  }
});

test("a chosen folder is unlisted, and its maker can delete it with its reports", async ({ page }, testInfo) => {
  for (const [file, text] of Object.entries(MIXED)) {
    const target = testInfo.outputPath("folder", file);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, text);
  }
  await openHydrated(page, "/audit");
  await page.getByLabel("Choose a folder").setInputFiles(testInfo.outputPath("folder"));
  await page.waitForURL(COLLECTION_URL);
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute("content", /noindex/);
  const address = page.url();
  const report = await rowsOf(page).getByRole("link").first().getAttribute("href");

  await page.getByRole("button", { name: "Delete collection" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await page.waitForURL(/deleted=collection/);
  for (const gone of [`${address}/preview.png`, report!, `${report}/badge.svg`]) {
    expect((await page.request.get(gone)).status(), gone).toBe(410);
  }
  expect((await page.goto(address))?.status()).toBe(410);
  await expect(page.getByRole("heading", { name: "This was deleted" })).toBeVisible();
});

test("a failed audit says why and keeps the input", async ({ page }) => {
  const repository = uniqueName("fleet/empty");
  await pushRepository(repository, { "README.md": "# Nothing here\n" });
  await page.goto(`/audit?input=${repository}`);
  await expect(page.locator("main").getByRole("alert")).toContainText("SKILL.md");
  await expect(page.getByRole("textbox")).toHaveValue(repository);
  await expectAccessible(page);
});

test("the CSV keeps formulas from running", async ({ page }) => {
  await page.goto((await createCollection(page, mixedUpload)).path);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "CSV" }).click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(download.suggestedFilename()).toMatch(/\.csv$/);
  expect(csv.trimEnd().split("\r\n")).toHaveLength(7);
  expect(csv).toContain(`\r\n'${AWKWARD_NAME},`);
  expect(csv).toContain(",'@SUM(A1:A9)");
});

test("the table sorts, filters and searches without JavaScript", async ({ page, browser, baseURL }) => {
  const collection = await createCollection(page, mixedUpload);
  const context = await browser.newContext({ baseURL, javaScriptEnabled: false });
  const plain = await context.newPage();
  await plain.goto(collection.path);
  await plain.getByLabel("Search skills").fill("slack water");
  await plain.keyboard.press("Enter");
  await expect(rowsOf(plain)).toHaveCount(2);
  await plain.getByRole("link", { name: "Skill", exact: true }).click();
  await expect(rowsOf(plain).getByRole("link")).toHaveText(["passage", "tides"]);
  await plain.goto(`${collection.path}?show=failing`);
  await expect(rowsOf(plain)).toHaveCount(2);
  await context.close();
});

test("search finds a description's last word, and Back shows no tick that is not counted", async ({ page }) => {
  const long = {
    path: "skills/long/SKILL.md",
    text: skillFile("long", `${"Reads the chart. ".repeat(50)}Use at Ushant.`),
  };
  await openHydrated(page, (await createCollection(page, { files: [...mixedUpload.files, long] })).path);
  for (const name of ["long", "passage"]) await page.getByRole("checkbox", { name: `Compare ${name}` }).check();
  await page.getByRole("link", { name: "Compare these" }).click();
  await page.waitForURL(/compare/);
  await page.goBack();
  await page.getByLabel("Search skills").fill("ushant");
  await expect(rowsOf(page)).toHaveCount(1);
  await page.getByLabel("Search skills").fill("");
  await expect(rowsOf(page)).toHaveCount(7);
  // A browser that keeps the page alive keeps both the ticks and their count. Any other must drop both.
  const counted = (await page.getByText("2 picked").count()) > 0 ? 2 : 0;
  await expect(page.locator("#skills input:checked")).toHaveCount(counted);
});

test("a thousand skills page, sort and search in the browser alone, by keyboard too", async ({ page }) => {
  test.slow();
  const files = Array.from({ length: 1_000 }, (_, at) => ({
    path: `skills/buoy-${at}/SKILL.md`,
    text: skillFile(`buoy-${at}`, `Reports the swell at station${at}. Use when checking station${at}.`),
  }));
  const collection = await createCollection(page, { files });
  await openHydrated(page, collection.path);
  await expect(rowsOf(page)).toHaveCount(50);
  await expectAccessible(page);
  await page.route(`**${collection.path}*`, (route) => route.abort());

  await page.getByRole("link", { name: "Skill", exact: true }).press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("columnheader", { name: "Skill", exact: true })).toHaveAttribute(
    "aria-sort",
    "descending",
  );
  await page.getByRole("link", { name: "Next" }).click();
  await expect(rowsOf(page).first()).toContainText("buoy-949");
  await page.getByRole("link", { name: "Show all on one page" }).click();
  await expect(rowsOf(page)).toHaveCount(1_000);

  await page.getByLabel("Search skills").fill("no such thing");
  await expect(page.getByRole("heading", { name: "No skill matches" })).toBeVisible();
  await page.getByLabel("Search skills").fill("station77");
  await expect(page.getByText("11 of 1,000 skills")).toBeVisible();
  await expect(page).toHaveURL(/q=station77/);
  await page.unrouteAll();
  await openHydrated(page, page.url().replace("#skills", ""));
  await expect(rowsOf(page)).toHaveCount(11);

  for (const name of ["buoy-77", "buoy-770"])
    await page.getByRole("checkbox", { name: `Compare ${name}`, exact: true }).press("Space");
  await page.getByRole("link", { name: "Compare these" }).click();
  await expect(page.getByRole("heading", { name: "It is a tie between buoy-77 and buoy-770" })).toBeVisible();
});
