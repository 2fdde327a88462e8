import { Button, NoAccess } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { Activity, type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { useLocation } from 'react-router';
import { $refusal } from '../../shared';

/** Shows a 403 until the next navigation. The page waits behind it, with what was typed. */
export function Refusable({ children }: { children: ReactNode }): ReactElement {
  const { t } = useLingui();
  const refusal = useStore($refusal);
  const { key } = useLocation();
  useLayoutEffect(() => $refusal.set(null), [key]);

  return (
    <>
      {refusal !== null && (
        <div role="alert">
          <NoAccess
            titleAs="h1"
            message={refusal}
            action={<Button onClick={() => $refusal.set(null)}>{t`Back to the page`}</Button>}
          />
        </div>
      )}
      <Activity mode={refusal === null ? 'visible' : 'hidden'}>{children}</Activity>
    </>
  );
}
