// A page that is added to an app fails here until `screens.ts` names it.
import { expect, test } from '@playwright/test';
import { openConsole } from '../support/operator';
import { allScreens } from './screens';

/** The router is not public, so it is taken from the props of the app's outermost component. */
function routesOf(page) {
  return page.evaluate(() => {
    const root = document.querySelector('#root');
    const container = root[Object.keys(root).find((key) => key.startsWith('__reactContainer'))];
    let fiber = container.stateNode.current;
    while (!fiber.memoizedProps?.router) fiber = fiber.child;
    const pathsOf = ({ path, children }) => (children ? children.flatMap(pathsOf) : (path ?? []));
    return fiber.memoizedProps.router.routes.flatMap(pathsOf);
  });
}

function isListed(route) {
  const segments = route.split('/').slice(1);
  const source = segments.map((segment) => {
    const name = segment.replace(/\?$/, '').replace(/^:.*/, '[^/]+').replace('*', '.*');
    return `(/${name})${segment.endsWith('?') ? '?' : ''}`;
  });
  const pattern = new RegExp(`^${source.join('')}$`);
  return allScreens.some(({ address }) => pattern.test(address.split('?')[0]));
}

for (const home of ['/login', '/jobseeker-auth/login']) {
  test(`every route of the app at ${home} is listed`, async ({ page }) => {
    await page.goto(home);
    await expect(page.getByRole('heading').first()).toBeVisible();
    const routes = (await routesOf(page)).filter((route) => route !== '*');
    expect(routes).toContain('/404');
    expect(routes.filter((route) => !isListed(route))).toEqual([]);
  });
}

test("every page of the operator's menu is listed", async ({ page }) => {
  await openConsole(page);
  const links = page.getByRole('navigation').getByRole('link');
  await expect(links.first()).toBeVisible();
  const paths = await links.evaluateAll((all) => all.map((link) => link.pathname));
  expect(paths.filter((path) => !isListed(path))).toEqual([]);
});
