import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Nothing overflows sideways, and axe finds nothing serious or, when `strict`, nothing at all. */
export async function expectAccessible(page, { strict = false } = {}) {
  // Otherwise axe describes every element that passes, and opens a second page to sum them up.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.analyze();
  const found = violations.filter(({ impact }) => strict || /serious|critical/.test(impact));
  expect(found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
