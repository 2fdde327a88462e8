import { verifySession } from '@jazb/core/contract/profile';
import { Button, Callout, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { RotateCw, Wrench } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { PublicLayout, read, returnPathOf, session, usePageTitle } from '../shared';

const checkEveryMs = 15_000;

async function isServing(): Promise<boolean> {
  try {
    if (!session.$isAuthenticated.get()) return (await fetch('/healthz')).ok;
    await read(verifySession, {});
    return true;
  } catch {
    return false;
  }
}

export function MaintenancePage(): ReactElement {
  const { t } = useLingui();
  const location = useLocation();
  const [status, setStatus] = useState<'waiting' | 'checking' | 'stillDown' | 'back'>('waiting');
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

  if (status === 'back') return <Navigate to={returnPathOf(location)} replace />;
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
      {status === 'stillDown' && (
        <Callout tone="neutral">{t`The work is not finished yet.`}</Callout>
      )}
    </PublicLayout>
  );
}
