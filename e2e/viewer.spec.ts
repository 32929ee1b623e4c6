import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { AWKWARD_NAME, expectNameAsText, expectPreviewImage } from "./support/collections";
import { createReport, filesOfExample, openHydrated } from "./support/reports";

/** The shortest form that other tools write: no date, mode or gates, and no header block. */
const SHORT = {
  meta: { skillName: "knot-guide", totalScore: 44, maxScore: 60 },
  summary: { verdict: "good", oneLiner: "Ties most things well." },
  blocks: [
    {
      id: "expert-knowledge",
      type: "score",
      importance: { level: "normal", reason: "Between 60% and 80%" },
      layout: { size: "default" },
      content: { headline: "Knows its ropes", detail: "Explains which knots slip under load." },
    },
  ],
};

const importedOn = (page: Page) => page.getByRole("region", { name: "Imported report" });

async function show(page: Page, json: unknown) {
  await page.getByLabel("Bento JSON").fill(typeof json === "string" ? json : JSON.stringify(json));
  await page.getByRole("button", { name: "Show report" }).click();
}

test("pasted JSON is drawn in the browser, and nothing is sent or blocked", async ({ page }) => {
  const noise: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && noise.push(request.url()));
  page.on("console", (message) => message.type() === "error" && noise.push(message.text()));
  await openHydrated(page, "/view");
  await show(page, SHORT);
  await expect(importedOn(page)).toContainText("Explains which knots slip under load.");
  await expect(importedOn(page)).toContainText("not evaluated here");
  expect(noise).toEqual([]);
  await expectAccessible(page);
});

test("an unknown block type and broken chart data fall back to text", async ({ page }) => {
  const [block] = SHORT.blocks;
  const chart = {
    type: "chart",
    fallback: { text: "Strong on hitches" },
    chart_data: { chart_type: "radar", data: { labels: 3 } },
  };
  await openHydrated(page, "/view");
  await show(page, {
    ...SHORT,
    blocks: [
      { ...block, id: "hologram", type: "hologram", content: { headline: "From the future" } },
      { ...block, visual_asset: chart },
    ],
  });
  await expect(page.getByRole("heading", { name: "From the future" })).toBeVisible();
  await expect(importedOn(page).getByText("Strong on hitches")).toBeVisible();
});

test("any other fault names its field, and keeps the text", async ({ page }) => {
  const alert = page.locator("main").getByRole("alert");
  await openHydrated(page, "/view");
  await show(page, { ...SHORT, blocks: [{ ...SHORT.blocks[0], content: {} }] });
  await expect(alert).toContainText("blocks[0].content.headline");
  await show(page, '{"meta": ');
  await expect(alert).toContainText("not valid JSON");
  await expect(page.getByLabel("Bento JSON")).toHaveValue('{"meta": ');
  await expectAccessible(page);
});

test("a dropped export of our own is an import like any other", async ({ page }) => {
  const { id, evaluation } = await createReport(page, { files: filesOfExample("strong") });
  const json = await (await page.request.get(`/api/reports/${id}?format=bento`)).text();
  await openHydrated(page, "/view");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "report.json"));
    return transfer;
  }, json);
  await page.getByLabel("Bento JSON").dispatchEvent("drop", { dataTransfer });
  await expect(importedOn(page).getByRole("heading", { name: evaluation.skill.name })).toBeVisible();
  await importedOn(page).getByRole("heading").last().scrollIntoViewIfNeeded();
  await expect(page.getByText("Imported, not evaluated here.")).toBeInViewport();
});

test("a shared import is marked, never passes for a report, and can be deleted", async ({ page, browser }) => {
  await openHydrated(page, "/view");
  await show(page, { ...SHORT, meta: { ...SHORT.meta, skillName: AWKWARD_NAME } });
  await page.getByRole("button", { name: "Share as a link" }).click();
  await page.waitForURL(/\/view\/[\w-]+$/);
  const address = page.url();
  const id = address.split("/").at(-1);
  await expect(page).toHaveTitle(/^Imported, not evaluated here/);
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute("content", /noindex/);
  await expectNameAsText(page);
  await expectPreviewImage(page);
  await expectAccessible(page);
  for (const path of [`/r/${id}`, `/r/${id}/badge.svg`, `/view/${id}/badge.svg`, `/api/reports/${id}`]) {
    expect((await page.request.get(path)).status(), path).toBe(404);
  }

  const context = await browser.newContext({ javaScriptEnabled: false });
  const stranger = await context.newPage();
  await stranger.goto(address);
  await expect(importedOn(stranger)).toContainText("Knows its ropes");
  await context.close();

  await page.getByRole("button", { name: "Delete import" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await page.waitForURL(/deleted=import/);
  expect((await page.request.get(address)).status()).toBe(410);
});

test("the JSON Schema and the OpenAPI document are published", async ({ page }) => {
  await page.goto("/view");
  const address = await page.getByRole("link", { name: "JSON Schema" }).getAttribute("href");
  expect((await (await page.request.get(address!)).json()).required).toEqual(["meta", "summary", "blocks"]);
  const { paths } = await (await page.request.get("/api/openapi.json")).json();
  expect(Object.keys(paths)).toEqual(expect.arrayContaining(["/api/reports", "/api/collections", "/api/imports"]));
});

test("a score outside its scale gets a warning, and sharing takes the JSON as last edited", async ({ page }) => {
  await openHydrated(page, "/view");
  await show(page, { ...SHORT, meta: { ...SHORT.meta, totalScore: 480 } });
  await expect(importedOn(page)).toContainText("The total: 480 of 60");

  await page.getByLabel("Bento JSON").fill(JSON.stringify({ ...SHORT, meta: { ...SHORT.meta, skillName: "bends" } }));
  await page.getByRole("button", { name: "Share as a link" }).click();
  await page.waitForURL(/\/view\/[\w-]+$/);
  await expect(importedOn(page)).toContainText("bends");
  await expect(importedOn(page)).not.toContainText("outside its own scale");
});
