import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { createReport, filesOfExample } from "./support/reports";

const FRONTMATTER = "---\nname: mooring\ndescription: Moors a boat. Use when coming alongside.\n---\n\n";

test("evidence links to its line in the source, where the finding is shown", async ({ page }) => {
  const files = filesOfExample("unsafe");
  const { path, evaluation } = await createReport(page, { files });
  const { file, line, title } = evaluation.security.findings.find(({ severity }) => severity === "high");
  await page.goto(path);
  await page
    .locator("#security-assessment")
    .getByRole("link", { name: `${file}:${line}`, exact: true })
    .first()
    .click();
  await expect(page.locator(":target")).toHaveText(
    files.find((each) => each.path === file)!.text.split("\n")[line - 1],
  );
  await expect(page.locator(":target")).toBeInViewport();
  await expect(page.getByText(title).first()).toBeVisible();
  await expectAccessible(page);
});

test("the source view marks sections in the margin, as text and as a preview", async ({ page }) => {
  const { path } = await createReport(page, { files: filesOfExample("weak") });
  await page.goto(`${path}/source`);
  await expect(page.getByText("Redundant", { exact: true }).first()).toBeVisible();
  await page.getByRole("link", { name: "Preview" }).click();
  await expect(page.getByRole("heading", { name: "What is Python?" })).toBeVisible();
  await expect(page.getByText("Redundant", { exact: true }).first()).toBeVisible();
  await expectAccessible(page);
});

test("the preview loads, links and hides nothing", async ({ page }) => {
  const body =
    "<script>alert(1)</script>\n\n<!-- a hidden note -->\n\n![pixel](https://tracker.invalid/p.png) [click](javascript:alert(2)) a\u202Eb\n";
  const { path } = await createReport(page, { input: FRONTMATTER + body });
  await page.goto(`${path}/source?view=preview`);
  const view = page.locator("main section");
  for (const text of ["<script>alert(1)</script>", "a hidden note", "tracker.invalid", "a‹U+202E›b"])
    await expect(view).toContainText(text);
  await expect(view.locator("img, script, a:not(nav a)")).toHaveCount(0);
});

test("a long file is shown in parts", async ({ page }) => {
  const text = Array.from({ length: 2500 }, (_, index) => `row ${index + 1}`).join("\r\n");
  const { path } = await createReport(page, {
    files: [
      { path: "SKILL.md", text: FRONTMATTER },
      { path: "rows.txt", text },
    ],
  });
  await page.goto(`${path}/source`);
  await page.getByRole("navigation", { name: "Files" }).getByRole("link", { name: "rows.txt" }).click();
  await page.getByRole("link", { name: "Later lines" }).click();
  await expect(page.locator("#L2500")).toHaveText("row 2500");
});

test("the repair downloads as the very patch that the evaluation holds", async ({ page }) => {
  const { path, evaluation } = await createReport(page, {
    input: "---\nname: Mooring Lines\ndescription: Moors a boat: bow first ⚓\n---\n\nGo slowly.\n",
  });
  await page.goto(`${path}?view=improve`);
  const download = page.waitForEvent("download");
  await page.locator("#repair").getByRole("link", { name: "Download patch" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toBe(evaluation.repair.diff);
});
