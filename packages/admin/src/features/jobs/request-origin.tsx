import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import { Button, Callout, EmptyState } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { ClipboardList } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

/** Says which request a new job comes from, or why that request cannot become a job. */
export function FromRequest({
  request,
  children,
}: {
  request: RequestDetail;
  children: ReactNode;
}): ReactElement {
  const { t } = useLingui();
  const { title, jobId } = request;
  const requester = request.requester.name;
  const link = (
    <Button asChild size="sm">
      <Link to={`/recruitment-requests/show?requestId=${request.id}`}>{t`See the request`}</Link>
    </Button>
  );

  if (!request.actions.includes('publish')) {
    return (
      <EmptyState
        tone="neutral"
        icon={<ClipboardList />}
        title={
          jobId ? t`This request has already become a job` : t`You cannot publish this request now`
        }
        description={!jobId && t`A request can be published once it has been confirmed.`}
        action={link}
      />
    );
  }
  return (
    <>
      <Callout tone="info" icon={<ClipboardList />} action={link}>
        <Trans>
          Filled in from <bdi>{requester}</bdi>'s request, “<bdi>{title}</bdi>”. Saving the job
          marks the request as published.
        </Trans>
      </Callout>
      {children}
    </>
  );
}
