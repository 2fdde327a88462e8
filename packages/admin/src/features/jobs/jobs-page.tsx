import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page } from '../../shared';

export function JobsPage(): ReactElement {
  const { t } = useLingui();
  return <Page title={t`Jobs`} />;
}
