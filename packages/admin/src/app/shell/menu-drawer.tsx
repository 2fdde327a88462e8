import { Drawer, type DrawerProps, Stack } from '@jazb/ui';
import type { ReactElement } from 'react';
import { MainMenu } from './main-menu';
import { PlanReminder } from './plan-reminder';

export function MenuDrawer(drawer: Pick<DrawerProps, 'title' | 'open' | 'onClose'>): ReactElement {
  return (
    <Drawer side="start" size="sm" {...drawer}>
      <Stack>
        <MainMenu unfolded />
        <PlanReminder />
      </Stack>
    </Drawer>
  );
}
