/** Logs in as the demo's operator, through the console's own page. */
export async function openConsole(page) {
  await page.goto('/operator');
  await page.getByLabel('ایمیل').fill('operator@example.com');
  await page.getByLabel('رمز عبور', { exact: true }).fill('demo1234');
  await page.getByRole('button', { name: 'ورود', exact: true }).click();
  await page.waitForURL('**/operator/tickets');
}
