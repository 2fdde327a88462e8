import type { Path } from 'react-router';

const home = '/dashboard';

export const expiredPlanPath = '/financial/plans?endPlan=true';

/** The address of `page`, which afterwards sends the user back to where they are now. */
export function withReturnPath(page: string, { pathname, search }: Path): string {
  return pathname === home ? page : `${page}?${new URLSearchParams({ next: pathname + search })}`;
}

/** Where that page sends them. Anything but a path of this app becomes `otherwise`. */
export function returnPathOf({ search }: Path, otherwise = home): string {
  const next = new URLSearchParams(search).get('next') ?? '';
  return /^\/\w/.test(next) ? next : otherwise;
}
