import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Languages, Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../actions/button';
import { IconButton } from '../../actions/icon-button';
import { $locale, $shownTheme, $theme, languageNames } from '../preferences';

export function AppearanceButtons(): ReactElement {
  const { t } = useLingui();
  const otherLocale = useStore($locale) === 'fa' ? 'en' : 'fa';
  const isDark = useStore($shownTheme) === 'dark';
  return (
    <>
      <Button
        variant="ghost"
        lang={otherLocale}
        icon={<Languages />}
        onClick={() => $locale.set(otherLocale)}
      >
        {languageNames[otherLocale]}
      </Button>
      <IconButton
        label={isDark ? t`Light theme` : t`Dark theme`}
        icon={isDark ? <Sun /> : <Moon />}
        onClick={() => $theme.set(isDark ? 'light' : 'dark')}
      />
    </>
  );
}
