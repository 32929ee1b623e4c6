import { expect, type Page, test } from "@playwright/test";
import { SERVER_FOLDER } from "../test/support/stand-ins/skilltester";
import { expectAccessible } from "./support/accessibility";
import { AWKWARD_NAME, expectNameAsText, uniqueName } from "./support/collections";
import { expectWithoutJavaScript } from "./support/plain-page";
import { outlastDeadlines } from "./support/skilltester";
import { addTestedSkills, setSkillTesterOutage } from "./support/stand-ins";

const entriesOn = (page: Page) => page.getByRole("list", { name: "Skills" }).getByRole("listitem");

test.beforeEach(({ context }) => outlastDeadlines(context));

test("the catalogue searches, filters and pages without JavaScript", async ({ browser, baseURL }) => {
  const topic = uniqueName("rigging");
  await addTestedSkills(
    ...Array.from({ length: 26 }, (_, at) => ({
      name: `${topic}-no${at}`,
      description: "Splices rope.",
      utility: 40 + at,
    })),
    { name: `${topic}-new`, description: "Coils rope.", source: "ClawHub", tested: false },
  );
  const context = await browser.newContext({ baseURL, javaScriptEnabled: false });
  await outlastDeadlines(context);
  const page = await context.newPage();
  await page.goto("/benchmarks");
  await page.getByLabel("Search the catalogue").fill(topic);
  await page.keyboard.press("Enter");
  await expect(page.getByText("26 skills")).toBeVisible();
  await expect(entriesOn(page).first()).toContainText(`${topic}-no25`);
  await page.getByRole("link", { name: "Next" }).click();
  await expect(entriesOn(page)).toHaveCount(2);

  await page.getByLabel("Source").selectOption("ClawHub");
  await page.getByRole("button", { name: "Search" }).click();
  await expect(page.getByRole("heading", { name: "No skills found" })).toBeVisible();
  await page.getByRole("link", { name: "Include untested skills" }).click();
  await expect(entriesOn(page)).toHaveText([/Coils rope\.Not tested$/]);
  await context.close();
});

test("a result shows both runs and the three security groups, with its name as text", async ({ page }) => {
  const topic = uniqueName("awkward");
  await addTestedSkills({ name: `${AWKWARD_NAME} 100%/${topic}`, description: "Adds a column up.", security: 77.7778 });
  await page.goto(`/benchmarks?search=${topic}`);
  await expectNameAsText(page);
  await expectAccessible(page);

  await entriesOn(page).getByRole("link").click();
  await expect(page.getByText("passed 11 with the skill and 8 without it")).toBeVisible();
  await expect(page.getByText("Security: Risky")).toBeVisible();
  for (const name of [/Abnormal behaviour control 3 of 3/, /Permission boundary 1 of 3/, /Sensitive data protection/]) {
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
  expect(await page.content()).not.toContain(SERVER_FOLDER);
  await expectNameAsText(page);
  await expectAccessible(page);
});

test("a result of the older kind shows what it has, and no zero for the rest", async ({ page }) => {
  const name = uniqueName("older");
  await addTestedSkills({ name, description: "Adds a column up.", generation: "older", utility: 71 });
  await page.goto(`/benchmarks/SkillSh/${name}`);
  await expect(page.getByText("71 / 100").first()).toBeVisible();
  await expect(page.getByText("does not hold the two runs' figures")).toBeVisible();
  await expect(page.getByText("Not given")).toHaveCount(3);
});

test("an outage is told from a miss, and is not remembered", async ({ page }) => {
  const name = uniqueName("outage");
  await expectWithoutJavaScript(page, `/benchmarks/SkillSh/${name}`, 404, "no result under this source and name");

  await addTestedSkills({ name, description: "Adds a column up." });
  await setSkillTesterOutage("error", name);
  const outage = (await page.goto(`/benchmarks?search=${name}`))!;
  expect([outage.status(), outage.headers()["retry-after"]]).toEqual([502, "5"]);
  await expect(page.getByRole("heading", { name: "SkillTester is unavailable" })).toBeVisible();
  await expectAccessible(page);
  await setSkillTesterOutage(null, name);
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(entriesOn(page)).toHaveCount(1);
});
