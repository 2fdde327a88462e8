import { screen } from '@testing-library/react';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { renderUi } from './testing/render';

const modules = import.meta.glob('./**/*.stories.tsx', { eager: true });
const stories = Object.values(modules).flatMap(({ default: meta, ...named }) =>
  Object.entries(named).map(([name, story]) => [`${meta.title} ${name}`, story.render]),
);

// Contrast needs a renderer, so the palette has its own test. Landmarks belong to a page.
const rules = { 'color-contrast': { enabled: false }, region: { enabled: false } };

async function violationsIn(element) {
  const { violations } = await axe.run(element, { rules, resultTypes: ['violations'] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test.each(stories)('%s passes axe, closed and open', async (title, Story) => {
  const { user, container } = renderUi(<Story />);
  if (title.includes('Editor')) await screen.findByRole('textbox', {}, { timeout: 20_000 });
  expect(container.childElementCount).toBeGreaterThan(0);
  expect(await violationsIn(container)).toEqual([]);

  const opener = container.querySelector('[aria-haspopup], [role="combobox"]');
  if (!opener) return;
  await user.click(opener);
  const panel = document.querySelector('[role$="dialog"], [role="menu"], [role="listbox"]');
  expect(await violationsIn(panel)).toEqual([]);
});
