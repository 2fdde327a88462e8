import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { RouterProvider, type RouterProviderProps } from 'react-router/dom';
import { UiProvider } from '../../provider/ui-provider';
import { $locale, $shownTheme } from '../preferences';

export function App({ router }: Pick<RouterProviderProps, 'router'>): ReactElement {
  return (
    <UiProvider locale={useStore($locale)} theme={useStore($shownTheme)}>
      <RouterProvider router={router} />
    </UiProvider>
  );
}
