import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test, type Page } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";
import { REWRITTEN_LINE } from "../test/support/stand-ins/model";
import { expectAccessible, OTHER_THEMES } from "./support/accessibility";
import { createReport, filesOfExample, REPORT_URL } from "./support/reports";

const FRONTMATTER = "---\nname: mooring\ndescription: Moors a boat. Use when coming alongside.\n---\n\n";
const SOUND = `${FRONTMATTER}# Mooring\n\nPull the line through the ring.\n`;
const BROKEN = `---
name: Mooring Lines
description: Moors a boat: bow first
---

# Mooring

Be careful. Read [the knots](references/Knots.md), then run \`./scripts/tide.sh\`.

\`\`\`sh
echo moored
`;
const PICTURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0xff);

const textOf = (page: Page, path = "SKILL.md") => page.getByRole("textbox", { name: path, exact: true });
const scoreOf = (page: Page) => page.getByRole("region", { name: "Live score" });
const toFix = (page: Page) => page.getByRole("region", { name: "To fix" });
const checked = (page: Page) => expect(scoreOf(page)).toContainText("Estimated");

async function openEditor(page: Page) {
  await page.goto("/editor");
  await checked(page);
}

async function replaceText(page: Page, text: string, path?: string) {
  await textOf(page, path).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function openZip(page: Page, entries: object) {
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "skill.zip", mimeType: "application/zip", buffer: Buffer.from(zipSync(entries)) });
}

async function downloaded(page: Page, button: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path());
}

test("a broken, weak skill goes through Apply, a reload and Share", async ({ page }) => {
  const refused: string[] = [];
  page.on("console", (message) => message.text().includes("Content Security Policy") && refused.push(message.text()));
  await openEditor(page);
  await openZip(page, {
    "SKILL.md": Buffer.from(BROKEN),
    "references/knots.md": Buffer.from("# Knots\n\nA round turn and two half hitches.\n"),
    "scripts/tide.sh": [Buffer.from("#!/bin/sh\r\necho high\r\n"), { os: 3, attrs: 0o100644 << 16 }],
    "assets/quay.png": PICTURE,
  });
  await expect(scoreOf(page)).toContainText("Has faults");
  await expect(scoreOf(page)).not.toContainText("so far");
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("name");
  await expectAccessible(page);
  await expectAccessible(page, OTHER_THEMES);

  await toFix(page)
    .getByRole("button", { name: /^Apply \d+ repairs/ })
    .click();
  const review = page.getByRole("dialog", { name: "Review the repairs" });
  await expect(review).toContainText("+name: mooring-lines");
  await expect(review).toContainText("references/knots.md");
  await expect(textOf(page)).toContainText("Mooring Lines");
  await expectAccessible(page);
  await expectAccessible(page, OTHER_THEMES);
  await review.getByRole("button", { name: /^Apply/ }).click();
  await expect(scoreOf(page)).toContainText("No objection found");
  await expect(toFix(page).getByRole("button", { name: /^Apply/ })).toHaveCount(0);
  const score = await scoreOf(page).getByRole("status").innerText();

  await page.reload();
  await expect(textOf(page)).toContainText("name: mooring-lines");
  await expect(scoreOf(page).getByRole("status")).toHaveText(score, { useInnerText: true });

  const zip = unzipSync(await downloaded(page, "Download zip"));
  expect(Object.keys(zip)).toHaveLength(4);
  expect(zip["mooring-lines/assets/quay.png"]).toEqual(PICTURE);
  expect(Buffer.from(zip["mooring-lines/scripts/tide.sh"]).toString()).toBe("#!/bin/sh\necho high\n");

  await page.getByRole("button", { name: /Share as/ }).click();
  await expect(page).toHaveURL(REPORT_URL);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("mooring-lines");
  await expect(page.locator("#header")).toContainText("No objection found");

  await page.goBack();
  await expect(textOf(page)).toContainText("name: mooring-lines");
  expect(refused).toEqual([]);
});

test("the editor scores as the author types, and stores only when they share", async ({ page }) => {
  const posts = new Set<string>();
  page.on("request", (request) => request.method() === "POST" && posts.add(new URL(request.url()).pathname));
  await openEditor(page);
  await expect(scoreOf(page)).toContainText("of 60");
  await expectAccessible(page);

  await replaceText(page, SOUND.replace("mooring", "Mooring!"));
  await expect(scoreOf(page)).toContainText("Not scored");
  await expect(scoreOf(page)).not.toContainText("so far");
  await toFix(page).getByRole("link", { name: "SKILL.md:2" }).first().click();
  await expect(textOf(page)).toBeFocused();
  await page.keyboard.type("name: mooring");
  await expect(scoreOf(page)).toContainText("of 60");
  await replaceText(page, filesOfExample("strong")[0].text);
  await expect(scoreOf(page)).toContainText(/\+[\d.]+ so far/);
  expect([...posts]).toEqual(["/api/evaluate", "/api/repairs"]);

  await page.getByRole("button", { name: /Share as/ }).click();
  await expect(page).toHaveURL(REPORT_URL);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("live-postgres-migrations");
  await page.getByRole("link", { name: "Editor", exact: true }).first().click();
  await expect(textOf(page)).toContainText("live-postgres-migrations");
});

test("a finding on its line offers its one repair, which can be undone", async ({ page }) => {
  await openEditor(page);
  await replaceText(page, BROKEN);
  await page.locator(".cm-lintRange-error").first().hover();
  await page
    .locator(".cm-tooltip")
    .getByRole("button", { name: /Repair/ })
    .first()
    .click();
  await page.getByRole("dialog").getByRole("button", { name: "Apply 1 repair" }).click();
  await expect(textOf(page)).toContainText("name: mooring-lines");
  await expect(textOf(page)).toContainText("description: Moors a boat: bow first");

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(textOf(page)).toContainText("name: Mooring Lines");
});

test("a model's rewrite is shown as a checked diff before it is applied", async ({ page }) => {
  await openEditor(page);
  await openZip(page, {
    "SKILL.md": Buffer.from(`${SOUND}Tie it as [the knots](references/knots.md) show.\n`),
    "assets/quay.png": PICTURE,
  });
  await toFix(page)
    .getByRole("listitem")
    .filter({ hasText: "references/knots.md" })
    .getByRole("button", { name: "Rewrite…" })
    .first()
    .click();
  await page.getByRole("button", { name: "Ask the model" }).click();
  await expect(page.getByRole("dialog")).toContainText(/Checked again[^]*-Tie it as[^]*\+Tie a round turn/);
  await expect(textOf(page)).not.toContainText(REWRITTEN_LINE);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Apply the rewrite" }).click();
  await expect(textOf(page)).toContainText(REWRITTEN_LINE);
});

test("a folder opens beside the earlier draft, and a second SKILL.md does not stop the score", async ({ page }, {
  outputDir,
}) => {
  await openEditor(page);
  await replaceText(page, SOUND.replace("mooring", "first-draft"));
  await expect(scoreOf(page)).toContainText("Checking");
  await checked(page);
  mkdirSync(`${outputDir}/mooring`, { recursive: true });
  writeFileSync(`${outputDir}/mooring/SKILL.md`, SOUND.replaceAll("\n", "\r\n"));
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByLabel("Choose a folder").setInputFiles(`${outputDir}/mooring`);
  await expect(textOf(page)).toContainText("name: mooring");

  await textOf(page).press("ControlOrMeta+End");
  await page.keyboard.type("Coil it.\n");
  expect((await downloaded(page, "Save file")).toString()).toBe(`${SOUND}Coil it.\n`.replaceAll("\n", "\r\n"));

  await page.getByRole("button", { name: "Add file" }).click();
  await page.getByLabel("Path in the skill").fill("skill.md");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("That clashes with SKILL.md.");
  await page.getByLabel("Path in the skill").fill("examples\\tender\\SKILL.md");
  await page.keyboard.press("Enter");
  await replaceText(page, SOUND.replace("mooring", "tender"), "examples/tender/SKILL.md");
  await expect(page.getByText("The score is for SKILL.md.")).toBeVisible();
  await checked(page);
  await expect(scoreOf(page)).toContainText("of 60");

  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^first-draft/ }).click();
  await expect(textOf(page)).toContainText("name: first-draft");
});

test("an archive of several skills asks which one", async ({ page }) => {
  await openEditor(page);
  await openZip(page, {
    "a/SKILL.md": Buffer.from(SOUND),
    "b/SKILL.md": Buffer.from(SOUND.replace("mooring", "towing")),
  });
  await page.getByRole("button", { name: /^towing/ }).click();
  await expect(textOf(page)).toContainText("name: towing");
});

test("the check is tried again after a network cut, and a phone keeps the answer in sight", async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openEditor(page);
  await context.setOffline(true);
  await replaceText(page, BROKEN);
  await expect(page.getByText("The server is not answering")).toBeVisible();
  await context.setOffline(false);
  const strip = page.getByRole("link", { name: /Has faults/ });
  await expect(strip).toBeInViewport();
  await page.locator("#requests").scrollIntoViewIfNeeded();
  await expect(strip).toBeInViewport();
});

test("two tabs on one draft stay in step", async ({ page, context }) => {
  await openEditor(page);
  await replaceText(page, SOUND);
  await expect(page).toHaveURL(/draft=/);
  await checked(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(textOf(other)).toContainText("name: mooring");
  await replaceText(other, SOUND.replace("mooring", "towing"));
  await expect(textOf(page)).toContainText("name: towing");
});

test("trigger requests are routed, kept, imported and exported", async ({ page }) => {
  await openEditor(page);
  const card = page.locator("#requests");
  await card.getByLabel("A request that should load it").fill("Draft the changelog and release notes for this version");
  await page.keyboard.press("Enter");
  const set = [{ query: "Book a table for two", should_trigger: false }];
  await card
    .getByLabel("Import")
    .setInputFiles({ name: "set.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(set)) });
  await expect(card.getByRole("listitem")).toHaveText([/Draft the changelog.*Loads/, /Book a table.*Does not load/]);
  await expectAccessible(page);

  await page.reload();
  await expect(card.getByRole("listitem")).toHaveCount(2);
  expect(JSON.parse((await downloaded(page, "Export")).toString())).toEqual([
    { query: "Draft the changelog and release notes for this version", should_trigger: true },
    ...set,
  ]);
});

test("a report opens in the editor with its companions, and its edits are kept", async ({ page }) => {
  const [, companion] = filesOfExample("strong");
  const { path } = await createReport(page, { files: filesOfExample("strong") });
  await page.goto(`${path}?view=improve`);
  await page.getByRole("link", { name: "Improve it in the editor" }).first().click();
  await expect(scoreOf(page)).toContainText("of 60");
  await page.getByRole("combobox", { name: "File" }).selectOption(companion.path);
  await expect(textOf(page, companion.path)).toContainText(companion.text.split("\n")[0]);

  await page.getByRole("combobox", { name: "File" }).selectOption("SKILL.md");
  await replaceText(page, SOUND);
  await expect(scoreOf(page)).toContainText(/−[\d.]+ so far/);
  await page.reload();
  await expect(textOf(page)).toContainText("name: mooring");
});

test("no other page loads CodeMirror", async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.text()));
  const loadsIt = async (path: string) => {
    await page.goto(path, { waitUntil: "networkidle" });
    return (await Promise.all(scripts.splice(0))).some((script) => script.includes("cm-scroller"));
  };
  const { path } = await createReport(page, { input: SOUND });
  expect([await loadsIt("/"), await loadsIt(`${path}?view=improve`), await loadsIt("/editor")]).toEqual([
    false,
    false,
    true,
  ]);
});
