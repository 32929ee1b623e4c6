import { expect, test } from "@playwright/test";
import { INTEGRITY_RULES } from "../lib/checks/integrity/rules";
import { SECURITY_RULES } from "../lib/security/rules";
import { expectAccessible } from "./support/accessibility";
import { createReport, filesOfExample } from "./support/reports";

test("every rule is listed with its examples, and nothing in them is invisible", async ({ page }) => {
  await page.goto("/rules");
  const listed = await page
    .getByRole("article")
    .evaluateAll((articles) => articles.map((article) => [article.id, article.querySelectorAll("li").length]));
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(
      [...SECURITY_RULES, ...INTEGRITY_RULES].map(({ id, examples }) => [
        id,
        examples.flags.length + examples.allows.length,
      ]),
    ),
  );
  expect(await page.locator("main").textContent()).not.toMatch(/[\u200B\u202A-\u202E\u{E0000}-\u{E007F}]/u);

  const first = page.getByRole("article").first();
  await first.locator("summary").press("Enter");
  await expect(first.getByRole("heading", { name: "Allows" })).toBeVisible();
  await expectAccessible(page);
});

test("a finding links to its rule", async ({ page }) => {
  await page.goto((await createReport(page, { files: filesOfExample("unsafe") })).path);
  await page.locator('main a[href^="/rules#"]:visible').first().click();
  await expect(page.locator("article:target")).toBeInViewport();
});
