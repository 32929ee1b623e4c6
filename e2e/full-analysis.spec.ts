import { expect, test, type Page } from "@playwright/test";
import { HANG_MARKER, REFUSAL_MARKER } from "../test/support/stand-ins/model";
import { expectAccessible } from "./support/accessibility";
import { createReport, openHydrated } from "./support/reports";

const SKILL = `---
name: shelf-order
description: Sorts a book list into shelf order by author. Use when cataloguing a library shelf or filing new books.
---

# Shelf order

## When to use

- Filing new books on a library shelf

## Steps

Run \`python3 scripts/sort.py <list>\` to put the book list in shelf order.

Never file an author under a particle such as "van", because readers look under the surname.
`;
const SCRIPT = 'import sys\n\nprint("<b>shelf order:</b>", *sorted(open(sys.argv[1]).read().split()))\n';

async function openReport(page: Page, options = {}, addition = "") {
  const files = [
    { path: "SKILL.md", text: SKILL + addition },
    { path: "scripts/sort.py", text: SCRIPT },
  ];
  const report = await createReport(page, { files, ...options });
  await openHydrated(page, `${report.path}?view=improve`);
  return { report, panel: page.locator("#model") };
}

test("a model's run ends in a new report out of 130", async ({ page }) => {
  const { report, panel } = await openReport(page);
  await expect(panel).toContainText(/anthropic\/stand-in and takes about [\d,]+ tokens/);
  await panel.getByText("Add your own prompts and skills").click();
  await panel.getByLabel("Prompts that should load it").fill("Where does this novel go?");
  await panel.getByRole("button", { name: "Run with the model" }).click();
  await panel.getByRole("link", { name: "Open the full report" }).click({ timeout: 120_000 });
  await page.waitForURL(({ pathname }) => pathname !== report.path);

  await expect(page.locator("#model-judgement")).toContainText("anthropic/stand-in");
  await expect(page.locator("#model-judgement")).toContainText("104 / 120");
  await expect(page.locator("#trigger-prompts")).toContainText("Where does this novel go?");
  const functional = page.locator("#functional-tasks");
  test.skip(
    (await page.locator("#functional-testing").textContent())!.includes("bubblewrap"),
    "This machine has no sandbox.",
  );

  await expect(page.locator("#header")).toContainText("130");
  await functional.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
  await expect(functional.getByText("<b>shelf order:</b> apple pear").first()).toBeVisible();
  await expect(functional).toContainText(/without the skill/i);
  await expect(functional).toContainText("tokens");
  await expectAccessible(page);
});

test("a run survives a reload and can be cancelled", async ({ page }) => {
  const { panel } = await openReport(page, {}, `\nThe ${HANG_MARKER}.\n`);
  await panel.getByRole("button", { name: "Run with the model" }).click();
  await expect(panel.getByRole("button", { name: "Cancel" })).toBeEnabled();

  await page.reload();
  await expect(panel.getByRole("status").first()).toContainText("Scoring the skill");
  await expectAccessible(page);
  await panel.getByRole("button", { name: "Cancel" }).click();
  await expect(panel).toContainText("Cancelled. No report was made.");
  await expect(panel.getByRole("button", { name: "Run with the model" })).toBeVisible();
});

test("without a model's run, the total is out of what was measured", async ({ page }) => {
  const { panel } = await openReport(page, { mode: "full" });
  await expect(page.locator("#header")).toContainText("of 110 measured");
  await expect(page.locator("#functional-testing")).toContainText("Run with the model");

  await panel.getByText("Add your own prompts and skills").click();
  await panel.getByLabel("Prompts that should load it").fill("File these books by author\nRenew my overdue loan");
  await panel.getByLabel("Your other skills").fill("loan-desk: Renews an overdue loan.");
  await panel.getByRole("button", { name: "Try the prompts" }).click();
  await expect(panel.getByRole("row", { name: /File these books/ })).toContainText(/shelf-order\s*As expected/);
  await expect(panel.getByRole("row", { name: /Renew my overdue/ })).toContainText(/loan-desk\s*Not as expected/);
  await expectAccessible(page);
});

test("the operator's token is asked for, sent as a bearer token and not kept", async ({ page }) => {
  let authorization;
  await page.route("**/api/reports/*/judge", (route) => {
    if (route.request().method() === "GET") {
      return route.fulfill({
        json: { model: "anthropic/stand-in", estimate: { tokens: 9, budget: 5 }, access: "token" },
      });
    }
    authorization = route.request().headers().authorization;
    return route.fulfill({ status: 403, json: { error: { code: "wrong-token", message: "That is not the token." } } });
  });
  const { panel } = await openReport(page);
  await expect(panel).toContainText("over the budget");
  await panel.getByLabel("Operator's token").fill("a-mistyped-token");
  await panel.getByRole("button", { name: "Run with the model" }).click();

  await expect(panel.getByRole("alert")).toHaveText("That is not the token.");
  expect(authorization).toBe("Bearer a-mistyped-token");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("a-mistyped-token");
});

test("own prompts count in the estimate, and they and a finished run survive a reload", async ({ page }) => {
  const { panel } = await openReport(page, { prompts: [{ text: "File my donations" }] });
  const estimate = panel.getByText(/^[\d,]+ tokens$/);
  const before = await estimate.innerText();
  await panel.getByText("The run will use the 1 prompt stored with this report").click();
  await expect(panel.getByText("File my donations")).toBeVisible();

  await panel.getByText("Add your own prompts and skills").click();
  const prompts = panel.getByLabel("Prompts that should load it");
  await prompts.fill("Sort these books\n".repeat(51));
  await expect(panel.getByRole("alert")).toHaveText("The number of prompts is 51, and the limit is 50.");
  await expect(panel.getByRole("button", { name: "Run with the model" })).toBeDisabled();
  await prompts.fill("Sort these books\nFile this novel\nOrder the shelf");
  await expect(estimate).not.toHaveText(before);
  await expect(panel).not.toContainText("stored with this report");

  await page.goto(`${page.url()}&mode=semi-static&environment=web&userLevel=expert`);
  await expect(prompts).toHaveValue(/File this novel/);
  await panel.getByRole("button", { name: "Run with the model" }).click();
  const link = panel.getByRole("link", { name: "Open the full report" });
  await expect(link).toBeVisible({ timeout: 120_000 });
  await page.reload();
  const { evaluation } = await (
    await page.request.get(`/api/reports/${(await link.getAttribute("href"))!.split("/")[2].split("?")[0]}`)
  ).json();
  expect(evaluation.options).toMatchObject({ environment: "web", userLevel: "expert", prompts: { length: 3 } });
});

test("a run in which the model gives nothing fails with the cause", async ({ page }) => {
  const text = `${SKILL.replace("new books.", `new books. The ${REFUSAL_MARKER}.`)}\nThe ${REFUSAL_MARKER} here too.\n`;
  const { panel } = await openReport(page, { files: [{ path: "SKILL.md", text }] });
  await panel.getByRole("button", { name: "Run with the model" }).click();
  await expect(panel.getByRole("alert")).toContainText(/run failed.*refused to answer/);
  await expect(panel).not.toContainText("Finished");
});

test("a skill that fails a gate is not offered tests", async ({ page }) => {
  const { path } = await createReport(page, { input: SKILL.replace("shelf-order", "Shelf Order") });
  await page.goto(`${path}?view=improve`);
  await expect(page.locator("#model")).toContainText("it runs no tests");
  await expect(page.locator("#model")).not.toContainText("130");
});
