import { Button, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSetSearchParams } from '../../shared';

export function NoMatches(): ReactElement {
  const { t } = useLingui();
  const setParams = useSetSearchParams();
  return (
    <EmptyState
      tone="neutral"
      icon={<SearchX />}
      title={t`No resume matches this search`}
      description={t`Try part of a name, a mobile number or an email address.`}
      action={<Button onClick={() => setParams({ q: null })}>{t`Clear the search`}</Button>}
    />
  );
}
