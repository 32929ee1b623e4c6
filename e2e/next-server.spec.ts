// The browser tests run under plain `next start`. These hold it to the main job, the guards and the statuses.
import { expect, test } from "@playwright/test";
import { createReport, filesOfExample, openHydrated, REPORT_URL } from "./support/reports";

test("a pasted command becomes a report, whose link opens for someone else", async ({ page, browser }) => {
  await openHydrated(page, "/");
  await page.getByRole("textbox").first().fill("npx skills add acme/tide-table");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(REPORT_URL);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("tide-table");

  const stranger = await (await browser.newContext()).newPage();
  expect((await stranger.goto(page.url()))?.status()).toBe(200);
  await expect(stranger.getByRole("heading", { level: 1 })).toHaveText("tide-table");
  await expect(stranger.locator('meta[property="og:image"]')).toHaveAttribute("content", `${page.url()}/preview.png`);
});

test("each page has a strict policy, and its scripts carry that policy's nonce", async ({ request }) => {
  const nonces = [];
  for (const response of [await request.get("/"), await request.get("/")]) {
    const headers = response.headers();
    const nonce = /script-src 'self' 'nonce-([^']+)' 'strict-dynamic'/.exec(headers["content-security-policy"])![1];
    expect(await response.text()).toContain(`nonce="${nonce}"`);
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
    nonces.push(nonce);
  }
  expect(nonces[0]).not.toBe(nonces[1]);
});

test("an unknown host name and a write from another site are refused", async ({ request }) => {
  for (const path of ["/", "/api/reports"]) {
    const rebound = await request.get(path, { headers: { host: "rebound.invalid" } });
    expect([rebound.status(), (await rebound.json()).error.code]).toEqual([403, "unknown-host"]);
    const foreign = await request.post(path, { headers: { origin: "https://elsewhere.invalid" }, data: {} });
    expect([foreign.status(), (await foreign.json()).error.code]).toEqual([403, "cross-site-request"]);
  }
});

test("a deleted report answers 410 on every page, and an unknown one 404", async ({ page, request }) => {
  const kept = await createReport(page, { files: filesOfExample("strong") });
  const { id, path, deleteToken } = await createReport(page, { files: filesOfExample("strong") });
  await request.delete(`/api/reports/${id}`, { headers: { authorization: `Bearer ${deleteToken}` } });
  const statuses = {
    [kept.path]: 200,
    [`${kept.path}?userLevel=wizard`]: 400,
    [path]: 410,
    [`${path}/source`]: 410,
    [`${path}/preview.png`]: 410,
    [`${path}/badge.svg`]: 410,
    [`/compare?ids=${kept.id},${id}`]: 410,
    [`/diff?from=${id}&to=${kept.id}`]: 410,
    "/r/unknown": 404,
    "/no-such-page": 404,
  };
  for (const [address, status] of Object.entries(statuses)) {
    expect((await request.get(address)).status(), address).toBe(status);
  }
});
