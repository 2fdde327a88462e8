import type { Preview } from '@storybook/react-vite';
import { Toaster, UiProvider } from '../src';

const preview: Preview = {
  initialGlobals: { locale: 'fa', theme: 'light' },
  globalTypes: {
    locale: {
      description: 'Language and direction',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'fa', title: 'فارسی (RTL)' },
          { value: 'en', title: 'English (LTR)' },
        ],
      },
    },
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
  },
  parameters: { backgrounds: { disable: true } },
  decorators: [
    (Story, { globals }) => (
      <UiProvider locale={globals.locale} theme={globals.theme}>
        <main style={{ maxWidth: 720 }}>
          <Story />
        </main>
        <Toaster />
      </UiProvider>
    ),
  ],
};

export default preview;
