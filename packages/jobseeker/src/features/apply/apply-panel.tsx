import { Callout, PageLoader, Stack, TextLink } from '@jazb/ui';
import { lazyPart, revalidate, sessions, withReturnPath } from '@jazb/ui/app';
import { Trans } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { CircleUserRound } from 'lucide-react';
import { type ReactElement, Suspense, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { boardApi, seekerPaths } from '../../shared';
import { ApplyForm, type ApplyProps } from './apply-form';

const AccountApply = lazyPart(async () => (await import('./account-apply')).AccountApply);

function GuestApply(props: ApplyProps): ReactElement {
  const location = useLocation();
  const [isSent, setIsSent] = useState(false);
  return (
    <Stack>
      {!isSent && (
        <Callout tone="neutral" icon={<CircleUserRound />}>
          <Trans>
            <TextLink asChild>
              <Link to={withReturnPath(seekerPaths.login, location)}>Log in or register</Link>
            </TextLink>{' '}
            to apply with a saved resume and follow its status.
          </Trans>
        </Callout>
      )}
      <ApplyForm
        {...props}
        onApplied={() => setIsSent(true)}
        onOutdated={() => revalidate(boardApi.getAd)}
      />
    </Stack>
  );
}

export function ApplyPanel(props: ApplyProps): ReactElement {
  const isLoggedIn = useStore(sessions.jobseeker.$isAuthenticated);
  return (
    <Suspense key={props.job.id} fallback={<PageLoader />}>
      {isLoggedIn ? <AccountApply {...props} /> : <GuestApply {...props} />}
    </Suspense>
  );
}
