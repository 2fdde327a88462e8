import { Toaster, UiProvider } from '@jazb/ui';
import { useStore } from '@nanostores/react';
import { type ReactElement, useSyncExternalStore } from 'react';
import { RouterProvider } from 'react-router/dom';
import { $locale, $theme } from '../shared';
import { router } from './router';

const darkSystem = window.matchMedia('(prefers-color-scheme: dark)');

function watchSystemTheme(notify: () => void): () => void {
  darkSystem.addEventListener('change', notify);
  return () => darkSystem.removeEventListener('change', notify);
}

export function App(): ReactElement {
  const theme = useStore($theme);
  const systemTheme = useSyncExternalStore(watchSystemTheme, () =>
    darkSystem.matches ? 'dark' : 'light',
  );
  return (
    <UiProvider locale={useStore($locale)} theme={theme === 'system' ? systemTheme : theme}>
      <RouterProvider router={router} />
      <Toaster />
    </UiProvider>
  );
}
