import { NoAccess } from '@jazb/ui';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router';
import { useMenu } from '../shared';

/** Goes to the first page of a menu section that this member may open. */
export function FirstPageOf({ menuId }: { menuId: number }): ReactElement {
  const first = useMenu().find(({ id }) => id === menuId)?.children[0];
  return first ? <Navigate to={first.url} replace /> : <NoAccess titleAs="h1" />;
}
