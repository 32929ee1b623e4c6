import { expect, type Page, test } from "@playwright/test";
import { harmfulPlugin, MANIFEST, PIPED_DOWNLOAD, sessionHook } from "../test/support/plugins";
import { expectAccessible } from "./support/accessibility";
import { createCollection, expectPreviewImage, skillFile, uniqueName } from "./support/collections";
import { openHydrated } from "./support/reports";
import { pushRepository } from "./support/stand-ins";

const JOB_URL = /\/audit\?job=[\w-]+$/;

/** Shows the page an audit that is still under way, however quick the real one is. */
async function holdAudit(page: Page) {
  const progress = { step: "analyse", message: "Checked 1 of 2 skills", done: 1, total: 2 };
  await page.route("**/api/jobs/*", (route) =>
    route.request().method() === "GET"
      ? route.fulfill({ json: { kind: "collection", status: "running", progress } })
      : route.continue(),
  );
}

async function startAudit(page: Page) {
  const repository = uniqueName("fleet/slow");
  const files = ["ebb", "flood"].map((name) => [`${name}/SKILL.md`, skillFile(name, `Times the ${name}.`)]);
  await pushRepository(repository, Object.fromEntries(files));
  await holdAudit(page);
  await openHydrated(page, "/audit");
  await page.getByRole("textbox", { name: "Repository, marketplace or site" }).fill(repository);
  await page.keyboard.press("Enter");
  await page.waitForURL(JOB_URL);
  return repository;
}

test("an audit has an address that survives a reload, and is not started twice", async ({ page }) => {
  let started = 0;
  page.on("request", (request) => request.url().includes("/api/collections?") && started++);
  const repository = await startAudit(page);
  await page.reload();
  await expect(page.getByText("Checked 1 of 2 skills")).toBeVisible();
  await expect(page.getByText("goes on if you reload")).toBeVisible();
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute("content", /noindex/);
  await expectAccessible(page);

  await page.unrouteAll();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(repository);
  await expect(page.getByRole("button", { name: "Delete collection" })).toBeVisible();
  expect(started).toBe(1);
});

test("Cancel ends the job and gives its address up, and an unknown job says so", async ({ page }) => {
  await startAudit(page);
  const cancelling = page.waitForRequest((request) => request.method() === "DELETE");
  await page.getByRole("button", { name: "Cancel" }).click();
  await cancelling;
  await expect(page).toHaveURL("/audit");

  await page.unrouteAll();
  await page.goto("/audit?job=unknown");
  await expect(page.locator("main").getByRole("alert")).toContainText("job");
});

test("a harmful plugin leads its collection, though its skill is clean", async ({ page }) => {
  const files = Object.entries(harmfulPlugin()).map(([path, text]) => ({ path, text }));
  await page.goto((await createCollection(page, { files })).path);
  await expect(page).toHaveTitle(/1 plugin: 1 not to install/);
  await expect(page.locator(".bento > section").first()).toContainText("Do not install");
  await expect(page.locator("#plugins")).toContainText("hooks/hooks.json");
  await expectAccessible(page);
});

test("a plugin with no skill is offered an audit, which shows it", async ({ page }) => {
  const repository = uniqueName("fleet/hooks");
  const catalog = JSON.stringify({ name: "harbour", plugins: [{ name: "tides", source: "./" }] });
  await pushRepository(repository, {
    ...MANIFEST,
    ".claude-plugin/marketplace.json": catalog,
    "hooks/hooks.json": sessionHook(PIPED_DOWNLOAD),
  });
  await page.goto(`/check?${new URLSearchParams({ input: `/plugin marketplace add ${repository}` })}`);
  await page.getByRole("button", { name: "Audit the plugin" }).click();
  await expect(page.locator("#plugins")).toContainText("runs");
  await expect(page.locator("#skills")).toHaveCount(0);
  await expectPreviewImage(page);
  await expectAccessible(page);
});
