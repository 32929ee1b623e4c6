import { expect, type Page } from "@playwright/test";
import { EXAMPLES, type Example } from "../../lib/examples/examples";

export const REPORT_URL = /\/r\/[\w-]+$/;

export const filesOfExample = (id: Example["id"]) => EXAMPLES.find((example) => example.id === id)!.files;

/** Makes a report through the API. */
export async function createReport(page: Page, data: object) {
  const response = await page.request.post("/api/reports", { data, timeout: 0 });
  expect(response.status(), await response.text()).toBe(201);
  const report = await response.json();
  return { ...report, path: `/r/${report.id}` };
}

/** Opens a page and waits until React has taken over its forms and buttons. */
export async function openHydrated(page: Page, path: string) {
  await page.goto(path);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("main button")].every((button) =>
      Object.keys(button).some((key) => key.startsWith("__reactProps")),
    ),
  );
}
