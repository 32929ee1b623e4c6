import { expect, test, type Page } from "@playwright/test";
import { createReport, filesOfExample, openHydrated } from "./support/reports";

function errorsOn(page: Page) {
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  return errors;
}

async function boxesOn(page: Page) {
  return page
    .locator("article section")
    .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON()));
}

test("charts arrive without moving anything, and nothing is blocked or logged", async ({ page }) => {
  const { path } = await createReport(page, { input: "acme/tide-table" });
  const errors = errorsOn(page);
  let sendScripts;
  const scriptsAllowed = new Promise((resolve) => (sendScripts = resolve));
  await page.route("**/*.js", (route) => scriptsAllowed.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  await expect(page.locator("#site-footer")).toBeVisible();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const withoutScripts = await boxesOn(page);

  sendScripts();
  await expect(page.locator(".recharts-surface")).toHaveCount(4);
  await expect(page.locator("#quality-overview .absolute > ul").locator("..")).toHaveCSS("opacity", "0");
  expect(await boxesOn(page)).toEqual(withoutScripts);
  expect(errors).toEqual([]);
});

test("a phone fetches the chart library only when a chart comes near", async ({ page }) => {
  const { path } = await createReport(page, { files: filesOfExample("strong") });
  const plots: string[] = [];
  page.on("response", async (response) => {
    const isScript = response.request().resourceType() === "script";
    if (isScript && (await response.text().catch(() => "")).includes("recharts-wrapper")) plots.push(response.url());
  });
  await page.setViewportSize({ width: 360, height: 640 });
  await openHydrated(page, path);
  await page.waitForLoadState("networkidle");
  expect(plots).toEqual([]);

  await page.locator("#quality-overview").scrollIntoViewIfNeeded();
  await expect(page.locator("#quality-overview .recharts-radar")).toBeVisible();
});

test("environment, level and policy change the report with no new check", async ({ page }) => {
  const { path } = await createReport(page, { input: "acme/tide-table" });
  const errors = errorsOn(page);
  await openHydrated(page, path);
  const writes: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.url()));
  await expect(page.locator("#environments li[aria-current]")).toContainText("Coding agent");

  await page.getByLabel("Environment").selectOption("web");
  await expect(page.locator("#environment-compatibility")).toContainText("will not work");
  await expect(page.locator("#header")).toContainText("of 100");
  await page.getByLabel("Your level").selectOption("novice");
  await expect(page.locator("#audience-fit")).toContainText("Novice user");

  await page.getByLabel("Environment").selectOption("enterprise");
  await expect(page.locator("#environment-compatibility")).toContainText("needs a policy");
  for (const allowed of ["A shell", "File access", "The network", "Bundled scripts"])
    await page.getByRole("checkbox", { name: allowed }).check();
  await expect(page).toHaveURL(/policy=(?:\w+%2C){3}\w+$/);
  await expect(page.locator("#environment-compatibility")).toContainText("Compatibility: works");
  expect([writes, errors]).toEqual([[], []]);

  await page.reload();
  await expect(page.getByRole("checkbox", { name: "A shell" })).toBeChecked();
  await page.getByRole("link", { name: "Reset" }).click();
  await expect(page.locator("#header")).toContainText("of 60");
});

test("a change of setup keeps the focus and open folds, and moves the link", async ({ page }) => {
  await openHydrated(page, (await createReport(page, { files: filesOfExample("strong") })).path);
  const fold = page.locator("#quality-overview details").first();
  await fold.locator("summary").first().click();

  await page.getByLabel("Environment").focus();
  await page.getByLabel("Environment").selectOption("web");
  await expect(page.locator("#header")).toContainText("of 100");
  await expect(page.getByLabel("Environment")).toBeFocused();
  await expect(fold).toHaveAttribute("open");
  await expect(page.locator("#share")).toContainText("environment=web");
});

test("a change of setup that cannot reach the server says so, and leaves the report", async ({ page }) => {
  const { path } = await createReport(page, { files: filesOfExample("strong") });
  await openHydrated(page, path);
  await page.context().setOffline(true);
  await page.getByLabel("Environment").selectOption("web");
  await expect(page.locator("#setup").getByRole("alert")).toContainText("connection to the server was lost");
  await expect(page.getByLabel("Environment")).toHaveValue("coding-agent");
  await expect(page.locator("#header")).toContainText("of 60");
});
