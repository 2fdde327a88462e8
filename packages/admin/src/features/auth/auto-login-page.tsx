import { autoLogIn } from '@jazb/core/contract/auth';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect } from 'react';
import { useNavigate } from 'react-router';
import { Loaded, useOperation, useSearchParam } from '../../shared';
import { AuthLink } from './auth-link';
import { AuthPage } from './auth-page';
import { DeadLink } from './dead-link';
import { registrationDraft } from './registration-draft';

// The link works once. SWR already makes one request of an effect that runs twice.
const once = { revalidateOnFocus: false, revalidateOnReconnect: false, shouldRetryOnError: false };

export function AutoLoginPage(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [token] = useSearchParam('token');
  const query = useOperation(autoLogIn, token ? { token } : null, once);
  const { data, error } = query;

  useEffect(() => {
    if (!data) return;
    const { firstName, lastName, mobile, email } = data;
    registrationDraft.keep({ firstName, lastName, mobile, email });
    navigate('/register', { replace: true });
  }, [data, navigate]);

  return (
    <AuthPage
      title={t`Continue registering`}
      footer={
        <Trans>
          Already have an account? <AuthLink to="/login">Log in</AuthLink>
        </Trans>
      }
    >
      {!token || error?.code === 410 ? (
        <DeadLink
          reason={error?.message}
          restart={{ to: '/register', label: t`Register your company` }}
        />
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </AuthPage>
  );
}
