import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/**
 * Colours fade when the scheme changes, and axe would measure them halfway. True once none is left running.
 * Chromium goes on listing a finished transition inside a closed fold, so an empty list may never come.
 */
function finishTransitions() {
  const running = document
    .getAnimations()
    .filter((animation) => animation instanceof CSSTransition && animation.playState !== "finished");
  running.forEach((transition) => transition.finish());
  return running.length === 0;
}

type Screens = { width: number; colorScheme: "light" | "dark" }[];

const USUAL_THEMES: Screens = [
  { width: 360, colorScheme: "dark" },
  { width: 1280, colorScheme: "light" },
];
export const OTHER_THEMES: Screens = [
  { width: 360, colorScheme: "light" },
  { width: 1280, colorScheme: "dark" },
];

/** No axe violation and no sideways scrolling: by default on a phone in the dark and on a desktop in the light. */
export async function expectAccessible(page: Page, views = USUAL_THEMES) {
  await page.waitForLoadState();
  // Otherwise whatever a resize brings under the pointer takes its hover colours, some time later.
  await page.mouse.move(0, 0);
  for (const { width, colorScheme } of views) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
    await expect.poll(overflow, { message: `sideways overflow at ${width} px` }).toBeLessThanOrEqual(0);
    await page.waitForFunction(finishTransitions);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes
          .slice(0, 3)
          .map((node) => node.html.slice(0, 160))
          .join(" | ")}`,
    );
    expect(found, `axe at ${width} px, ${colorScheme}`).toEqual([]);
  }
}
