import { getInstallation } from '@jazb/core/contract/installation';
import { useLingui } from '@lingui/react/macro';
import { RotateCw, Wrench } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router';
import { Button } from '../../actions/button';
import { Callout } from '../../feedback/callout';
import { EmptyState } from '../../feedback/empty-state';
import { Stack } from '../../layout/stack';
import { Text } from '../../text/text';
import { read } from '../api/call';
import { useOperation } from '../api/use-operation';
import { PublicLayout } from '../layout/public-layout';
import { usePageTitle } from '../layout/use-page-title';
import { returnPathOf } from '../routing/return-path';

const checkEveryMs = 15_000;

async function isServing(): Promise<boolean> {
  try {
    // It also fails while the database is out of reach.
    return !(await read(getInstallation, {})).maintenance;
  } catch {
    return false;
  }
}

export function MaintenancePage(): ReactElement {
  const { t } = useLingui();
  const location = useLocation();
  const [status, setStatus] = useState<'waiting' | 'checking' | 'stillDown' | 'back'>('waiting');
  const message = useOperation(getInstallation, {}, { refreshInterval: checkEveryMs }).data
    ?.maintenance?.message;
  const title = t`Jazb is under maintenance`;
  usePageTitle(title);

  const checkQuietly = useEffectEvent(async () => (await isServing()) && setStatus('back'));
  useEffect(() => {
    const timer = setInterval(() => checkQuietly(), checkEveryMs);
    return () => clearInterval(timer);
  }, []);

  async function check(): Promise<void> {
    setStatus('checking');
    setStatus((await isServing()) ? 'back' : 'stillDown');
  }

  // Afresh, because the page may be the other app's, and a new release may have arrived.
  useEffect(() => {
    if (status === 'back') window.location.replace(returnPathOf(location));
  }, [status, location]);

  return (
    <PublicLayout>
      <EmptyState
        titleAs="h1"
        tone="warning"
        icon={<Wrench />}
        title={title}
        description={t`Leave this page open: it takes you back as soon as the work is done.`}
        action={
          <Button icon={<RotateCw />} loading={status === 'checking'} onClick={check}>
            {t`Check now`}
          </Button>
        }
      />
      <Stack gap={2}>
        {message && (
          <Callout tone="info">
            <Text multiline>{message}</Text>
          </Callout>
        )}
        {status === 'stillDown' && (
          <Callout tone="neutral">{t`The work is not finished yet.`}</Callout>
        )}
      </Stack>
    </PublicLayout>
  );
}
