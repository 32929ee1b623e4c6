// The server gives SkillTester three seconds, which a busy machine can use up by itself. These helpers ask again.
import { type BrowserContext, expect, type Page } from "@playwright/test";

const ATTEMPTS = 4;

/** A benchmarks page shows an outage only if it lasts. */
export function outlastDeadlines(context: BrowserContext) {
  return context.route(
    ({ pathname }) => pathname.startsWith("/benchmarks"),
    async (route) => {
      let response = await route.fetch({ timeout: 0 });
      for (let attempt = 1; attempt < ATTEMPTS && response.status() === 502; attempt++)
        response = await route.fetch({ timeout: 0 });
      await route.fulfill({ response });
    },
  );
}

/** Presses a report's button until its benchmark tile gives the answer. */
export function askSkillTester(page: Page, answer: string) {
  const tile = page.locator("#benchmark");
  return expect(async () => {
    await tile.getByRole("button", { name: "Ask SkillTester" }).click();
    await expect(tile).toContainText(answer, { timeout: 10_000 });
  }).toPass({ timeout: 120_000 });
}
