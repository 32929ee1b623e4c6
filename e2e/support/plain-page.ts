import { expect, type Page } from "@playwright/test";

/** The status, and a text that is in the HTML as the server sent it. */
export async function expectWithoutJavaScript(page: Page, path: string, status: number, text: string) {
  const response = (await page.goto(path))!;
  expect(response.status()).toBe(status);
  expect(/<main.*<\/main>/s.exec(await response.text())?.[0]).toContain(text);
}
