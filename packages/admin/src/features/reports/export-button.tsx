import { exportReport, type ReportInput } from '@jazb/core/contract/reports';
import { Button } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import { type ReactElement, useTransition } from 'react';
import { call, ignoreApiError, saveLink } from '../../shared';

export function ExportButton({ input }: { input: ReportInput }): ReactElement {
  const { t } = useLingui();
  const [isExporting, start] = useTransition();
  const download = (): Promise<void> =>
    call(exportReport, input).then(({ url }) => saveLink(url), ignoreApiError);
  return (
    <Button icon={<Download />} loading={isExporting} onClick={() => start(download)}>
      {t`Export to Excel`}
    </Button>
  );
}
