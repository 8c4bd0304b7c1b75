import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Waits for the page to settle, and fails for any serious finding of axe. */
export async function expectAccessible(page, where) {
  await expect(page.locator('.MuiSkeleton-root, .skeleton, [role=progressbar]')).toHaveCount(0);
  // Colours are judged once they have stopped fading.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`),
      where,
    )
    .toEqual([]);
}

export async function expectNoSidewaysScroll(page, widths, where) {
  for (const width of widths) {
    await page.setViewportSize({ width, height: 800 });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), { message: where })
      .toBe(width);
  }
}
