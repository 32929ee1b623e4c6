import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { skillFile, uniqueName } from "./support/collections";
import { openHydrated } from "./support/reports";
import { pushRepository } from "./support/stand-ins";

const NAMES = ["anchor", "buoy", "chart", "depth", "ebb", "flood", "gale", "pdf"];

const alertOn = (page: Page) => page.locator("main").getByRole("alert");
const title = (page: Page) => page.getByRole("heading", { level: 1 });
const checkAddress = (input: string) => `/check?${new URLSearchParams({ input })}`;

async function pushFleet() {
  const repository = uniqueName("fleet/many");
  const files = NAMES.map((name) => [`skills/${name}/SKILL.md`, skillFile(name, `Explains ${name}. Use when asked.`)]);
  await pushRepository(repository, Object.fromEntries(files));
  return repository;
}

for (const [mistake, inputFor, missing] of [
  ["a mistyped name", (repository) => `npx skills add ${repository} --skill pfd`, 'named "pfd"'],
  ["a moved folder", (repository) => `https://github.com/${repository}/tree/main/old/pdf`, 'at "old/pdf"'],
] as const) {
  test(`${mistake} is named, the nearest skill is suggested, and a pick works`, async ({ page }) => {
    await page.goto(checkAddress(inputFor(await pushFleet())));
    await expect(alertOn(page)).toContainText(missing);
    await expect(alertOn(page)).toContainText('Did you mean "pdf"');
    await expect(page.locator("form li").first()).toContainText("skills/pdf");
    await expectAccessible(page);
    await page.getByRole("button", { name: /^gale/ }).click();
    await expect(title(page)).toHaveText("gale");
  });
}

test("Enter in the list's filter starts nothing, until it leaves one skill to pick", async ({ page }) => {
  let checks = 0;
  page.on("request", (request) => request.url().includes("/api/reports?") && checks++);
  await page.goto(checkAddress(await pushFleet()));
  const filter = page.getByLabel("Filter by name");
  await filter.fill("ch");
  await filter.press("Enter");
  await expect(page.locator("form li")).toHaveCount(2);
  expect(checks).toBe(1);
  await filter.fill("char");
  await filter.press("Enter");
  await expect(title(page)).toHaveText("chart");
});

test("/check stops saying that it is at work after a failure or Cancel", async ({ page }) => {
  await page.goto(checkAddress("acme/no-such-repository"));
  await expect(title(page)).toHaveText("No report was made");
  await expect(page.locator("main")).not.toContainText("being fetched");

  await page.route("**/api/reports?*", () => {});
  await page.goto(checkAddress("acme/tide-table"));
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(title(page)).toHaveText("Check cancelled");
  await expect(page.locator("main")).not.toContainText("being fetched");
});

test("an empty zip is called empty, in the browser and by the API", async ({ page }) => {
  const chooser = page.locator('input[type="file"]').first();
  await openHydrated(page, "/");
  await chooser.setInputFiles({ name: "skill.zip", mimeType: "application/zip", buffer: Buffer.alloc(0) });
  await expect(alertOn(page)).toContainText("skill.zip is empty");

  const noEntries = Buffer.concat([Buffer.from("PK\x05\x06"), Buffer.alloc(18)]);
  await chooser.setInputFiles({ name: "bare.zip", mimeType: "application/zip", buffer: noEntries });
  await expect(alertOn(page)).toContainText("no SKILL.md");

  const reply = await page.request.post("/api/reports", { data: "", headers: { "content-type": "application/zip" } });
  expect((await reply.json()).error.message).toContain("is empty");
});
