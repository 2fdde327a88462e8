import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page } from '../../shared';

export function ResumesPage(): ReactElement {
  const { t } = useLingui();
  return <Page title={t`Resumes`} />;
}
