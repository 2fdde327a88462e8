import { UiProvider } from '@jazb/ui';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { RouterProvider } from 'react-router/dom';
import { $locale, $shownTheme } from '../shared';
import { router } from './router';

export function App(): ReactElement {
  return (
    <UiProvider locale={useStore($locale)} theme={useStore($shownTheme)}>
      <RouterProvider router={router} />
    </UiProvider>
  );
}
