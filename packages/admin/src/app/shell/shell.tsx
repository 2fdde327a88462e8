import type { ReactElement } from 'react';
import { Outlet } from 'react-router';

export function Shell(): ReactElement {
  return (
    <main>
      <Outlet />
    </main>
  );
}
