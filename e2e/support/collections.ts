import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";

/** HTML, Markdown, a formula, an emoji and Chinese at once. */
export const AWKWARD_NAME = "=1+1 <img src=x onerror=alert(1)> **[a](b)** `c` 🍱 技能";

/** Keeps one test's repositories and searches apart from every other's, also on a server that has run before. */
export const uniqueName = (prefix: string) => `${prefix}-${randomUUID().slice(0, 8)}`;

export function skillFile(name: string, description: string, body = "# Steps\n\n1. Read the whole input first.\n") {
  return `---\nname: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(description)}\n---\n\n${body}`;
}

/** Makes a collection through the API. */
export async function createCollection(page: Page, data: object) {
  const response = await page.request.post("/api/collections", { data, timeout: 0 });
  expect(response.status(), await response.text()).toBe(201);
  const collection = await response.json();
  return { ...collection, path: `/c/${collection.id}` };
}

/** The awkward name is on the page letter for letter, and none of it has become markup. */
export async function expectNameAsText(page: Page) {
  await expect(page.locator("main")).toContainText(AWKWARD_NAME);
  await expect(page.locator('main :is(img[src="x"], a[href="b"])')).toHaveCount(0);
}

export async function expectPreviewImage(page: Page) {
  const address = await page.locator('meta[property="og:image"]').getAttribute("content");
  const image = await page.request.get(address!);
  expect([image.status(), image.headers()["content-type"]]).toEqual([200, "image/png"]);
  expect((await image.body()).readUInt32BE(16)).toBe(1200);
}
