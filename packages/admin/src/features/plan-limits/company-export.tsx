import { exportCompany } from '@jazb/core/contract/company-export';
import { Button, Card, Inline, Stack, Text, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call, ignoreApiError, saveLink, useCan } from '../../shared';

export function CompanyExport(): ReactNode {
  const { t } = useLingui();
  const [isAsking, setIsAsking] = useState(false);
  if (!useCan('company.export')) return null;

  async function download(): Promise<void> {
    setIsAsking(true);
    try {
      saveLink((await call(exportCompany, {})).url);
      toast.success(t`The download has begun. With many resumes, it takes a while.`);
    } catch (error) {
      ignoreApiError(error);
    }
    setIsAsking(false);
  }

  return (
    <Card as="section" padding="lg">
      <Inline gap={4}>
        <Stack gap={0} css={{ flex: '1 1 320px' }}>
          <Text as="h2" weight="bold" size="lg">{t`All of your company's data`}</Text>
          <Text tone="muted">
            {t`One ZIP with a spreadsheet of every resume, their files, and all other records. It stays available after the subscription ends.`}
          </Text>
        </Stack>
        <Button icon={<Download />} loading={isAsking} onClick={download}>
          {t`Download everything`}
        </Button>
      </Inline>
    </Card>
  );
}
