import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page } from '../../shared';

export function PipelinePage(): ReactElement {
  const { t } = useLingui();
  return <Page title={t`Pipeline`} />;
}
