import { spawnSync } from "node:child_process";
import { expect, test, type Page } from "@playwright/test";
import { expectAccessible, OTHER_THEMES } from "./support/accessibility";
import { createReport, filesOfExample, openHydrated } from "./support/reports";
import { askSkillTester } from "./support/skilltester";
import { addTestedSkills, pushRepository } from "./support/stand-ins";

const skill = (name: string, description: string, body = "Check the chart first.") =>
  `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`;

/** Tiles must follow each other in reading order, and cover the grid but for the gaps between them. */
async function gridFaults(page: Page) {
  return page.locator(".bento:visible").evaluate((grid) => {
    const gap = parseFloat(getComputedStyle(grid).rowGap);
    const areaOf = ({ width, height }: DOMRect) => (width + gap) * (height + gap);
    const boxes = [...grid.children].map((tile) => tile.getBoundingClientRect());
    const uncovered = 1 - boxes.reduce((sum, box) => sum + areaOf(box), 0) / areaOf(grid.getBoundingClientRect());
    return [
      ...(Math.abs(uncovered) > 0.001 ? [`${uncovered} of the grid is empty`] : []),
      ...[...grid.children].flatMap((tile, index) => {
        const [box, before] = [boxes[index], boxes[index - 1]];
        if (tile.scrollWidth > tile.clientWidth) return [`${tile.id} overflows`];
        return before && (box.top < before.top || (box.top === before.top && box.left < before.left))
          ? [`${tile.id} is out of order`]
          : [];
      }),
    ];
  });
}

for (const [example, mode] of [
  ["strong", "full"],
  ["weak", "static"],
  ["broken", "static"],
  ["unsafe", "semi-static"],
] as const) {
  for (const view of ["install", "improve"]) {
    test(`the ${example} report's ${view} view has no holes and no axe violation`, async ({ page }) => {
      const { path, evaluation } = await createReport(page, { files: filesOfExample(example), mode });
      await page.goto(`${path}?view=${view}`);
      if (evaluation.gates.passed || view === "improve")
        await expect(page.locator(".recharts-radar").first()).toBeVisible();
      await page.locator("main details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
      for (const width of [360, 768, 1280]) {
        await page.setViewportSize({ width, height: 900 });
        await expect.poll(() => gridFaults(page), { message: `at ${width} px` }).toEqual([]);
      }
      await expectAccessible(page);
      if (view === "install") await expectAccessible(page, OTHER_THEMES);
    });
  }
}

test("a phone ends up with every tile laid out, and a link lands on its tile", async ({ page }) => {
  const { path } = await createReport(page, { files: filesOfExample("strong") });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(path);
  await expect(page.locator(".tile:visible").last()).toHaveCSS("content-visibility", "visible");
  const last = await page.locator(".bento > [id]:visible").last().getAttribute("id");
  await page.goto("/");
  await page.goto(`${path}#${last}`);
  await expect(page.locator(`#${last}`)).toBeInViewport();
});

test("reads and switches setup without JavaScript", async ({ page, browser, baseURL }) => {
  const { path, evaluation } = await createReport(page, { input: "acme/tide-table" });
  const plain = await (
    await browser.newContext({ javaScriptEnabled: false, baseURL, viewport: { width: 360, height: 740 } })
  ).newPage();
  await plain.goto(path);
  await expect(plain.locator("#header")).toContainText(`${evaluation.score.total} of 60`);
  await expect(plain.locator("#header code", { hasText: evaluation.skill.commit })).toBeInViewport();
  await expect(plain.locator("#quality-overview")).toContainText(/Expert Knowledge\s*\d+%/);
  await plain.getByLabel("Environment").selectOption("web");
  await plain.getByRole("button", { name: "Update" }).click();
  await expect(plain.locator("#environments [aria-current]")).toContainText("Web chat");
  await plain.context().close();
});

test("SkillTester can be asked later, and a changed description shows as a word diff", async ({ page }) => {
  const described = (word: string) =>
    `Plans a coastal passage with ${word} waypoints, tidal gates and ports of refuge. Use when the user prepares to sail.`;
  await addTestedSkills({ name: "passage-plan", description: described("its") });
  const { path } = await createReport(page, { input: skill("passage-plan", described("all its")) });
  await openHydrated(page, path);
  const tile = page.locator("#benchmark");
  await expect(tile).toContainText("Not looked up");
  await askSkillTester(page, "Your skill appears to be newer.");
  await tile.getByText("How the description differs").click();
  await expect(tile.locator("ins")).toHaveText("all");
});

test("points to a newer version of its source", async ({ page }) => {
  const push = (body: string) =>
    pushRepository("pilot/buoys", { "SKILL.md": skill("buoys", "Names buoys. Use when reading a chart.", body) });
  await push(`First edition, ${Date.now()}.`);
  const { path } = await createReport(page, { input: "pilot/buoys" });
  const commit = await push("Second edition.");
  await page.goto(path);
  await page.getByRole("link", { name: "Check again for a newer version" }).click();
  await expect(page.locator("#header")).toContainText(commit.slice(0, 7));
  await page.goto(path);
  await page.getByRole("link", { name: "Open the newer report" }).click();
  await expect(page.locator("#header")).toContainText(commit.slice(0, 7));
});

test("exports and the badge snippet lead to this report", async ({ page, baseURL }) => {
  const { path, bento } = await createReport(page, { files: filesOfExample("strong") });
  await page.goto(path);
  const exported = async (name: string) =>
    page.request.get((await page.getByRole("link", { name }).getAttribute("href"))!);
  expect(await (await exported("Bento JSON")).json()).toEqual(bento);
  expect(await (await exported("Markdown")).text()).toContain(bento.meta.skillName);
  await expect(page.locator("#share")).toContainText(
    `[![Skillbento report](${baseURL}${path}/badge.svg)](${baseURL}${path})`,
  );
});

test("a name holding markup, emoji and Chinese stays text, and has a preview image", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)> **技能** 🎉";
  const { path } = await createReport(page, {
    input: skill(JSON.stringify(name), "</script><script>alert(2)</script>"),
  });
  await page.goto(path);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", `${name}: Has faults`);

  const image = await page.request.get((await page.locator('meta[property="og:image"]').getAttribute("content"))!);
  const png = await image.body();
  expect([image.headers()["content-type"], png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "image/png",
    1200,
    630,
  ]);
});

test("folds open by keyboard", async ({ page }) => {
  const { path, evaluation } = await createReport(page, { files: filesOfExample("strong") });
  await page.goto(`${path}?view=improve`);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeFocused();
  const [{ label, reason }] = evaluation.grade.dimensions;
  await page.locator("#craft-grade summary", { hasText: label }).press("Enter");
  await expect(page.locator("#craft-grade").getByText(reason)).toBeVisible();
});

test("prints both views, its source, revision and folded content, and no controls", async ({ page }) => {
  const { path, evaluation } = await createReport(page, { input: "acme/tide-table" });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(path);
  const { stdout, error } = spawnSync("pdftotext", ["-raw", "-", "-"], { input: await page.pdf(), encoding: "utf8" });
  test.skip(error !== undefined, "Reading the PDF needs pdftotext, from Poppler.");
  const text = stdout.replace(/\s+/g, "");
  for (const printed of [
    "tide-table",
    "https://github.com/acme/tide",
    `commit${evaluation.skill.commit.slice(0, 7)}`,
    "Whatwasnotchecked",
    "Wherethepointscamefrom",
  ]) {
    expect(text).toContain(printed);
  }
  expect(text).not.toMatch(/Copylink|Benchmarks|Sharethisreport/);
});

test("an unknown report and a mistyped setup explain themselves", async ({ page }) => {
  expect((await page.goto("/r/no-such-report"))?.status()).toBe(404);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nothing in this box");
  await expectAccessible(page);
  const { path } = await createReport(page, { files: filesOfExample("weak") });
  expect((await page.goto(`${path}?environment=toaster`))?.status()).toBe(400);
  await expect(page.locator("main")).toContainText("coding-agent");
});
