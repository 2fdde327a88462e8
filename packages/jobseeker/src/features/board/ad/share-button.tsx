import { Button, IconButton, useBreakpoint, useCopy } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Share2 } from 'lucide-react';
import type { ReactElement } from 'react';

/** A phone offers its own apps, and anything else copies the link. */
export function ShareButton({ title, path }: { title: string; path: string }): ReactElement {
  const { t } = useLingui();
  const isWide = useBreakpoint('sm');
  const copy = useCopy();
  const url = location.origin + path;
  const share = (): Promise<void> =>
    'share' in navigator && matchMedia('(pointer: coarse)').matches
      ? navigator.share({ title, url }).catch(() => undefined)
      : copy(url);
  return isWide ? (
    <Button size="lg" icon={<Share2 />} onClick={share}>{t`Share`}</Button>
  ) : (
    <IconButton size="lg" variant="secondary" icon={<Share2 />} label={t`Share`} onClick={share} />
  );
}
