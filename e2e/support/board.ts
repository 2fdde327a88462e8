import { expect } from '@playwright/test';

/** The column of the step with this name. */
export function column(page, stepName) {
  return page.getByRole('region', { name: stepName, exact: true });
}

/** A candidate's card within the page or a column. Clicking it opens the resume. */
export function card(within, name) {
  return within.getByRole('listitem').getByRole('link', { name, exact: true });
}

/** Scrolls a column's list or a table to its end, again and again, until the target is drawn. */
export async function scrollUntil(list, target) {
  await expect(async () => {
    await list.evaluate(({ parentElement }) =>
      parentElement.scrollTo(0, parentElement.scrollHeight),
    );
    await expect(target).toBeInViewport({ timeout: 300 });
  }).toPass({ timeout: 15_000, intervals: [100] });
}

/** Appears once a card is lifted. */
export function archiveTarget(page) {
  return page.getByText('برای رد و بایگانی، اینجا رها کنید');
}

async function moveMouseTo(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
}

export async function liftCard(page, name) {
  await card(page, name).hover({ position: { x: 30, y: 8 } });
  await page.mouse.down();
  const { x, y } = await card(page, name).boundingBox();
  await page.mouse.move(x + 30, y + 40, { steps: 4 });
  await expect(archiveTarget(page)).toBeVisible();
}

export async function dropCard(page, target) {
  await moveMouseTo(page, target);
  await expect(target).toHaveAttribute('data-over', 'true');
  await page.mouse.up();
}

/** Drags by mouse onto a `column` or the `archiveTarget`. */
export async function dragCard(page, name, target) {
  await liftCard(page, name);
  await dropCard(page, target);
}

/** Fills in and sends the open reject dialog. */
export async function rejectFor(page, reason, note = '') {
  const dialog = page.getByRole('dialog', { name: /^رد کردن .*رزومه/ });
  await dialog.getByRole('combobox', { name: 'دلایل رد' }).click();
  await page.getByRole('option', { name: reason }).click();
  await page.keyboard.press('Escape');
  await dialog.getByLabel('یادداشت').fill(note);
  await dialog.getByRole('button', { name: 'رد و بایگانی' }).click();
  await expect(dialog).toBeHidden();
}

/** Waits until the first page of the shown PDF has ink on it, and returns the inked pixels. */
export async function expectPdfDrawn(page) {
  const canvas = page.getByRole('group', { name: /^صفحه ۱ از/ }).locator('canvas');
  const ink = await canvas.evaluate((element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    const dark = [];
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 1] < 100 && data[at + 3]) dark.push(at);
    return dark;
  });
  expect(ink.length).toBeGreaterThan(2000);
  return ink;
}
