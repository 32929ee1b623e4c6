import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { AWKWARD_NAME, expectNameAsText, skillFile } from "./support/collections";
import { createReport, filesOfExample, openHydrated } from "./support/reports";

const exampleReport = (page, id) => createReport(page, { files: filesOfExample(id) });

test("four skills get a recommendation, overlaid radars and a table", async ({ page }) => {
  const reports = [
    await exampleReport(page, "weak"),
    await exampleReport(page, "strong"),
    await exampleReport(page, "unsafe"),
    await createReport(page, { input: skillFile(AWKWARD_NAME, "Adds a column up.") }),
  ];
  const [weak, strong, unsafe] = reports.map(({ evaluation }) => evaluation.skill.name);
  await page.goto(`/compare?ids=${reports.map(({ id }) => id)}`);

  const recommendation = page.getByRole("region", { name: "Recommendation" });
  await expect(recommendation.getByRole("heading")).toHaveText(`Choose ${strong}`);
  await expect(recommendation).toContainText(`${unsafe} is ruled out`);
  // Three have a quality score, and all four have a grade.
  await expect(page.locator(".recharts-radar")).toHaveCount(7);
  await expect(page.getByRole("row", { name: /^Answer/ })).toContainText("Do not install");
  await expect(page.getByRole("row", { name: /^Scan/ })).toContainText("Failed");
  await expect(page.getByRole("row", { name: /^Expert Knowledge/ })).toContainText("Not scored");
  for (const name of [/^Access/, /^When it loads/, /^SkillTester/]) {
    await expect(page.getByRole("row", { name }).getByRole("cell")).toHaveCount(4);
  }
  await expectNameAsText(page);
  await expectAccessible(page);

  await page.getByRole("link", { name: `Remove ${strong}` }).click();
  await expect(recommendation.getByRole("heading")).toHaveText(`Choose ${weak}`);
  await expect(page.locator("main")).not.toContainText(/reject/i);
});

test("links pasted on the spot are checked, with a choice where one holds several skills", async ({ page }) => {
  await openHydrated(page, "/compare");
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.locator("main").getByRole("alert")).toContainText("at least 2");

  await page.getByLabel("Skill 1").fill("npx skills add acme/tide-table");
  await page.getByLabel("Skill 2").fill("acme/no-such-repository");
  await page.keyboard.press("Enter");
  await expect(page.locator("main").getByRole("alert")).toContainText("no-such-repository");
  // The first skill may still be under way, and Enter does nothing until it is done.
  await expect(page.getByRole("button", { name: "Compare" })).toBeEnabled();
  await page.getByLabel("Skill 2").fill("https://github.com/acme/skills");
  await page.keyboard.press("Enter");
  await page.getByRole("combobox").selectOption("skills/tide-table");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Compare" }).click();

  await expect(
    page.getByRole("heading", { name: /^It is a tie between tide-table \(acme\/tide-table\)/ }),
  ).toBeVisible();
  await expect(page.getByText("Their files are identical.")).toBeVisible();
});

test("report links compare without JavaScript", async ({ page, browser, baseURL }) => {
  const [strong, weak] = [await exampleReport(page, "strong"), await exampleReport(page, "weak")];
  const context = await browser.newContext({ baseURL, javaScriptEnabled: false });
  const plain = await context.newPage();
  await plain.goto(`/compare?ids=${strong.id}`);
  await plain.getByLabel("Skill 2").fill(weak.url);
  await plain.keyboard.press("Enter");
  await expect(plain).toHaveURL(`/compare?ids=${strong.id},${weak.id}`);
  await expect(plain.getByRole("row", { name: /^Quality score \d/ })).toContainText(
    `${weak.evaluation.quality.total} of 60`,
  );
  await context.close();
});

test("a repeated link is mentioned, and a comparison counts findings as a diff does", async ({ page }) => {
  const main = { path: "SKILL.md", text: skillFile("log", "Prints the log. Use when asked for it.") };
  const text = 'import os, subprocess, sys\n\nsubprocess.run(["git", "log"])\nos.system("convert " + sys.argv[1])\n';
  const before = await createReport(page, { files: [main] });
  const after = await createReport(page, { files: [main, { path: "log.py", text }] });
  await openHydrated(page, `/compare?ids=${before.id},${after.id}`);
  await page.getByLabel("Skill 3").fill(before.url);
  await page.keyboard.press("Enter");
  await expect(page.getByText("The same report was given more than once")).toBeVisible();
  await expect(page.getByRole("row", { name: /^Findings/ }).getByRole("cell")).toHaveText(["None found", "1 high"]);

  await page.goto(`/diff?from=${before.id}&to=${after.id}`);
  await expect(page.getByRole("heading", { name: /^This update adds.* 1 finding/ })).toBeVisible();
});

test("a deleted report is named, and the others still compare", async ({ page }) => {
  const reports = [
    await exampleReport(page, "strong"),
    await exampleReport(page, "weak"),
    await exampleReport(page, "unsafe"),
  ];
  await page.request.delete(`/api/reports/${reports[2].id}`, {
    headers: { authorization: `Bearer ${reports[2].deleteToken}` },
  });
  expect((await page.goto(`/compare?ids=${reports.map(({ id }) => id)}`))?.status()).toBe(410);
  await expect(page.getByText(/^Skill 3: .*deleted/)).toBeVisible();
  await expect(page.getByRole("region", { name: "Recommendation" })).toContainText("Choose");
  await expect(page.locator("main")).not.toContainText(reports[2].evaluation.skill.name);
});
