/** Counts the clicks and taps that a person makes from here on. Those that a script makes on their behalf are not trusted. */
export async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('click', ({ isTrusted }) => isTrusted && (window.clicks += 1), { capture: true });
  });
  return () => page.evaluate(() => window.clicks);
}
