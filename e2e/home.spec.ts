import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, type Page } from "@playwright/test";
import { zipOf } from "../test/support/archives";
import { expectAccessible } from "./support/accessibility";
import { filesOfExample, openHydrated, REPORT_URL } from "./support/reports";
import { askSkillTester } from "./support/skilltester";
import { addTestedSkills, pushRepository } from "./support/stand-ins";

const skill = (name: string, description = "Splices rope. Use when joining two lines.") =>
  `---\nname: ${name}\ndescription: ${description}\n---\n\n# Splicing\n\nTuck five times in nylon, because it slips.\n`;

const field = (page: Page) => page.getByRole("textbox", { name: /Skill link/ });
const title = (page: Page) => page.getByRole("heading", { level: 1 });

async function check(page: Page, input: string) {
  await field(page).fill(input);
  await page.getByRole("button", { name: "Check skill" }).click();
}

test.beforeEach(({ page }) => openHydrated(page, "/"));

test("an install command becomes a report whose link opens in another browser", async ({ page, context, browser }) => {
  const description = "Splices three-strand rope. Use when making an eye or joining two lines.";
  const commit = await pushRepository("rigger/ropes", {
    "skills/eye-splice/SKILL.md": skill("eye-splice", description),
    "skills/whipping/SKILL.md": skill("whipping"),
  });
  await addTestedSkills({ name: "eye-splice", description, utility: 64.5 });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);

  await check(page, "$ npx skills add rigger/ropes --skill eye-splice");
  await expect(page).toHaveURL(REPORT_URL);
  await expect(page.getByRole("button", { name: "Delete report" })).toBeVisible();
  const copy = page.getByRole("button", { name: "Copy link" });
  // The word shows for two seconds, which a busy machine could miss.
  const said = await copy.evaluateHandle((button) => {
    const texts: string[] = [];
    new MutationObserver(() => texts.push(button.textContent)).observe(button, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    return texts;
  });
  await copy.click();
  await expect.poll(() => said.jsonValue()).toContain("Copy linkCopied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  if (await page.getByText("SkillTester did not answer").count()) await askSkillTester(page, "Tested by SkillTester");

  const visitor = await (await browser.newContext({ viewport: { width: 1280, height: 720 } })).newPage();
  await visitor.goto(link);
  await expect(title(visitor)).toHaveText("eye-splice");
  const header = visitor.locator("#header");
  await expect(header.getByText(`commit ${commit.slice(0, 7)}`)).toBeInViewport();
  await expect(header.locator("code", { hasText: commit })).toBeInViewport();
  await expect(header.getByRole("link", { name: /rigger\/ropes/ })).toHaveAttribute("href", new RegExp(commit));
  await expect(visitor.locator("#benchmark")).toContainText("Tested by SkillTester");
  await expect(visitor.locator("#benchmark")).toContainText("64.5");
  await expect(visitor.getByText("Public: made from")).toBeVisible();
  await expect(visitor.locator(".recharts-radar:visible")).toHaveCount(1);
  await expect(visitor.getByRole("button", { name: "Delete report" })).toHaveCount(0);
  await visitor.context().close();
});

test("a repository with several skills lets the user pick one, or audit all", async ({ page }) => {
  await check(page, "https://github.com/acme/skills");
  await expect(page.getByRole("heading", { name: /3 skills/ })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole("button", { name: /knot-guide/ }).click();
  await expect(title(page)).toHaveText("knot-guide");

  await openHydrated(page, "/");
  await check(page, "https://github.com/acme/skills");
  await page.getByRole("button", { name: "Audit all 3" }).click();
  await expect(page).toHaveURL(/\/c\/[\w-]+$/);
});

test("an error says what to do and keeps the input", async ({ page }) => {
  await page.getByRole("button", { name: "Check skill" }).click();
  await expect(page.locator("main").getByRole("alert")).toContainText("Paste a link");
  await field(page).fill("https://github.com/acme/no-such-repository");
  await field(page).press("Enter");
  await expect(page.locator("main").getByRole("alert")).toContainText("acme/no-such-repository");
  await expect(field(page)).toHaveValue("https://github.com/acme/no-such-repository");
  await expectAccessible(page);
});

test("a running check names its step and can be cancelled", async ({ page }) => {
  await page.route("**/api/reports?*", () => {});
  await check(page, "acme/tide-table");
  await expect(page.getByRole("status")).toContainText("Reading what you gave");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("button", { name: "Check skill" })).toBeEnabled();
});

for (const [example, answer] of [
  ["A strong skill", "No objection found"],
  ["A weak skill", "No objection found"],
  ["A broken skill", "Has faults"],
  ["An unsafe skill", "Do not install"],
] as const) {
  test(`the example "${example}" runs through the engine`, async ({ page }) => {
    await page.getByRole("button", { name: example }).click();
    await expect(page.locator("#header")).toContainText(answer);
  });
}

test("pasted text takes the chosen options", async ({ page }) => {
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Environment").selectOption("web");
  await expectAccessible(page);
  await check(page, skill("pasted-splice"));
  await expect(page.locator("#header")).toContainText("of 100");
  await expect(page.locator("#environments [aria-current]")).toContainText("Web chat");
});

test("takes an archive, a folder and a dropped file", async ({ page }, testInfo) => {
  const buffer = Buffer.from(zipOf({ "zipped/SKILL.md": skill("zipped") }));
  await page.getByLabel("Choose files").setInputFiles({ name: "zipped.skill", mimeType: "application/zip", buffer });
  await expect(title(page)).toHaveText("zipped");

  const folder = testInfo.outputPath("live-postgres-migrations");
  for (const file of [...filesOfExample("strong"), { path: ".git/HEAD", text: "ref" }]) {
    mkdirSync(path.dirname(path.join(folder, file.path)), { recursive: true });
    writeFileSync(path.join(folder, file.path), file.text);
  }
  await openHydrated(page, "/");
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(page.locator("#coverage")).toContainText("2 of 2 files");

  await openHydrated(page, "/");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "SKILL.md"));
    return transfer;
  }, skill("dropped"));
  await page.locator("[data-drop-zone]").dispatchEvent("drop", { dataTransfer });
  await expect(title(page)).toHaveText("dropped");
});

test("a report is listed as recent until its maker deletes it", async ({ page }) => {
  await check(page, skill("short-lived"));
  await expect(page).toHaveURL(REPORT_URL);
  const url = page.url();
  await expect(page.getByText("Unlisted: only people with the link")).toBeVisible();
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute("content", /noindex/);

  await page.goto("/");
  await page
    .getByRole("region", { name: "Your recent reports" })
    .getByRole("link", { name: /short-lived/ })
    .click();
  await page.getByRole("button", { name: "Delete report" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("Deleted. Its link no longer works.")).toBeVisible();
  await expect(page.getByText("short-lived")).toHaveCount(0);

  for (const route of ["/source", "/preview.png"]) expect((await page.request.get(url + route)).status()).toBe(410);
  expect((await page.goto(url))?.status()).toBe(410);
  await expect(title(page)).toHaveText("This was deleted");
});

test("/check starts in the browser, and a plain GET stores nothing", async ({ page }) => {
  await pushRepository("rigger/linked", { "SKILL.md": skill("linked") });
  const address = `/check?input=${encodeURIComponent("https://github.com/rigger/linked")}`;
  const stored = async () =>
    (await (await page.request.get("/api/history?source=github.com/rigger/linked")).json()).reports.length;
  const before = await stored();
  expect((await page.request.get(address)).status()).toBe(200);
  expect(await stored()).toBe(before);

  await page.goto(address);
  await expect(title(page)).toHaveText("linked");
  expect(await stored()).toBe(before + 1);
  await page.goBack();
  await expect(field(page)).toBeEmpty();
});
