import 'vazirmatn/Vazirmatn-Variable-font-face.css';
import { directionOf, type Locale, translators } from '@jazb/core/i18n';
import { I18nProvider } from '@lingui/react';
import { LucideProvider } from 'lucide-react';
import { Direction } from 'radix-ui';
import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { applyGlobalStyles } from '../theme/global-styles';
import { darkTheme } from '../theme/stitches';

export type Theme = 'light' | 'dark';

export interface UiProviderProps {
  locale: Locale;
  theme?: Theme;
  children: ReactNode;
}

export function UiProvider({ locale, theme = 'light', children }: UiProviderProps): ReactElement {
  applyGlobalStyles();
  useLayoutEffect(() => {
    const html = document.documentElement;
    html.lang = locale;
    html.dir = directionOf(locale);
    html.style.colorScheme = theme;
    html.classList.toggle(String(darkTheme), theme === 'dark');
  }, [locale, theme]);

  return (
    <I18nProvider i18n={translators[locale]}>
      <Direction.Provider dir={directionOf(locale)}>
        <LucideProvider size={16} strokeWidth={1.8}>
          {children}
        </LucideProvider>
      </Direction.Provider>
    </I18nProvider>
  );
}
