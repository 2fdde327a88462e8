import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Nothing overflows sideways, and axe finds nothing serious or, when `strict`, nothing at all. */
export async function expectAccessible(page, { strict = false } = {}) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.filter(({ impact }) => strict || /serious|critical/.test(impact));
  expect(found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
