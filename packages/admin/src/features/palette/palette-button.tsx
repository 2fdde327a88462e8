import { Button, IconButton, Kbd, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Search } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { PaletteDialog } from './palette-dialog';

export interface PaletteButtonProps {
  /** The icon alone. */
  compact?: boolean;
}

const shortcut = /Mac|iP/.test(navigator.platform) ? '⌘K' : 'Ctrl K';

export function PaletteButton({ compact }: PaletteButtonProps): ReactElement {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function toggle(event: KeyboardEvent): void {
      // The key's place is read, not its letter, which a Persian layout changes.
      if (event.code !== 'KeyK' || !(event.ctrlKey || event.metaKey)) return;
      if (event.shiftKey || event.altKey) return;
      event.preventDefault();
      setOpen((wasOpen) => !wasOpen);
    }
    document.addEventListener('keydown', toggle);
    return () => document.removeEventListener('keydown', toggle);
  }, []);

  const button = {
    icon: <Search size={compact ? 18 : 16} />,
    'aria-haspopup': 'dialog',
    'aria-keyshortcuts': 'Control+K Meta+K',
    onClick: () => setOpen(true),
  } as const;
  return (
    <>
      {compact ? (
        <IconButton {...button} label={t`Quick find`} css={{ alignSelf: 'center' }} />
      ) : (
        <Button {...button} css={{ gap: 10, paddingInline: '11px $2', color: '$textMuted' }}>
          <Text align="start" css={{ flex: 1 }}>{t`Quick find`}</Text>
          <Kbd aria-hidden>{shortcut}</Kbd>
        </Button>
      )}
      {isOpen && <PaletteDialog onClose={() => setOpen(false)} />}
    </>
  );
}
