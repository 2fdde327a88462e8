import { useLingui } from '@lingui/react/macro';
import { useEffect } from 'react';

/** Names the browser's tab. `Page` does this by itself. */
export function usePageTitle(title: string | undefined): void {
  const { t } = useLingui();
  const product = t`Jazb`;
  useEffect(() => {
    if (!title) return;
    document.title = `${title} | ${product}`;
    return () => {
      document.title = product;
    };
  }, [title, product]);
}
