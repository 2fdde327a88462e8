import { getRequest } from '@jazb/core/contract/requests';
import { Button, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useCan, useIdParam, useOperation, useProfile } from '../../../shared';
import { myRequestsPath, requestPath } from '../paths';
import { RequestForm } from './request-form';

function BlankOrCopy(): ReactElement {
  const [id] = useIdParam('copyOf');
  const query = useOperation(getRequest, id ? { id } : null, { revalidateOnFocus: false });
  if (!id) return <RequestForm />;
  return <Loaded query={query}>{(earlier) => <RequestForm earlier={earlier} />}</Loaded>;
}

function NewRequest(): ReactElement {
  const { t } = useLingui();
  const canSeePlans = useCan('billing.view');
  return (
    <Page title={t`New request`} back={{ to: myRequestsPath, label: t`My requests` }}>
      {useProfile().accessToCreateRecruitmentRequest ? (
        <BlankOrCopy />
      ) : (
        <EmptyState
          tone="neutral"
          icon={<Lock />}
          title={t`Your company's plan does not include recruitment requests`}
          description={t`The plan can be upgraded from the Financial menu.`}
          action={
            canSeePlans && (
              <Button asChild>
                <Link to="/financial/plans">{t`Subscription`}</Link>
              </Button>
            )
          }
        />
      )}
    </Page>
  );
}

function EditRequest({ id }: { id: number }): ReactElement {
  const { t } = useLingui();
  const query = useOperation(getRequest, { id }, { fresh: true, revalidateOnFocus: false });
  return (
    <Page title={t`Edit the request`} back={{ to: requestPath(id), label: t`See the request` }}>
      <Loaded query={query}>
        {(request) =>
          request.actions.includes('edit') ? (
            <RequestForm request={request} />
          ) : (
            <EmptyState
              tone="neutral"
              icon={<Lock />}
              title={t`You cannot edit this request`}
              description={t`Only its requester can, and only before anyone has decided on it.`}
            />
          )
        }
      </Loaded>
    </Page>
  );
}

export function RequestFormPage(): ReactElement {
  const [id] = useIdParam('requestId');
  return id ? <EditRequest key={id} id={id} /> : <NewRequest />;
}
