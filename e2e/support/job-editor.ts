import { expect } from '@playwright/test';

/** A select by its label, which may end in the star of a required field. */
export function select(within, label) {
  return within.getByRole('combobox', { name: new RegExp(`^${label}\\s*\\*?$`) });
}

export async function choose(within, label, option) {
  const page = within.page?.() ?? within;
  await select(within, label).click();
  await page.getByRole('option', { name: option, exact: true }).click();
  await expect(page.getByRole('listbox')).toBeHidden();
}

export function editorStep(page, name) {
  return page.getByRole('list', { name: 'مراحل' }).first().getByRole('button', { name });
}

/** Fills the five fields that a job needs, in the open editor. */
export async function fillMinimalJob(page, title) {
  await page.getByRole('textbox', { name: 'عنوان شغلی' }).fill(title);
  await select(page, 'دسته شغلی').click();
  await page.getByRole('option').first().click();
  await choose(page, 'استان', 'تهران');
  await choose(page, 'نوع همکاری', 'تمام‌وقت');
  await page.getByRole('textbox', { name: 'شرح شغل و وظایف' }).fill('پیگیری مشتریان');
}

/** Publishes the new job in the editor, and gives its id. The page then offers what to do next. */
export async function publishJob(page) {
  await page.getByRole('button', { name: 'انتشار فرصت شغلی' }).click();
  await expect(page.getByRole('heading', { name: /» منتشر شد$/ })).toBeVisible();
  return Number(new URL(page.url()).searchParams.get('jobId'));
}

/** From any page of a signed-in employer to a published job with the default form and steps. */
export async function publishMinimalJob(page, title = 'کارشناس فروش') {
  await page.goto('/jobs');
  await page.getByRole('link', { name: 'فرصت شغلی جدید' }).click();
  await fillMinimalJob(page, title);
  return publishJob(page);
}

/** Drags a row of a sortable list onto another, by their handles. */
export async function dragRow(page, name, ontoName) {
  const handle = (row) => page.getByRole('button', { name: `جابه‌جایی «${row}»` });
  await handle(name).hover();
  const { x, y, width, height } = await handle(ontoName).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
  await page.mouse.up();
  await expect(page.getByText(`${name} اکنون ردیف`)).toBeAttached();
  // dnd-kit swallows clicks for a moment after a drop, while the rows settle.
  await handle(name).click({ trial: true });
}
