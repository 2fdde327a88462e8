import { Stack } from '@jazb/ui';
import type { ReactElement } from 'react';
import { Outlet } from 'react-router';
import { SiteFooter } from './site-footer';
import { SiteHeader } from './site-header';

export function Site(): ReactElement {
  return (
    <Stack gap={0} css={{ minHeight: '100vh' }}>
      <SiteHeader />
      <Stack as="main" gap={0} css={{ flex: 1 }}>
        <Outlet />
      </Stack>
      <SiteFooter />
    </Stack>
  );
}
