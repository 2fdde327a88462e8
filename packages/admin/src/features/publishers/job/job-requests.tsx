import { getProfile } from '@jazb/core/contract/profile';
import {
  cancelPublication,
  listPublications,
  listPublishers,
  type PublicationRow,
} from '@jazb/core/contract/publishers';
import { isStanding } from '@jazb/core/domain';
import { Button, Card, CardHeader, ConfirmDialog } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call, revalidate } from '../../../shared';
import { Rows } from '../parts';
import { PublicationItem } from '../publication-item';
import { type JobPublishing, SubmitDialog } from './submit-dialog';

function Actions({
  publication,
  ...publishing
}: JobPublishing & { publication: PublicationRow }): ReactElement {
  const { t } = useLingui();
  const [dialog, setDialog] = useState<'submit' | 'cancel'>();
  const close = (): void => setDialog(undefined);
  const { id, status, publisher } = publication;
  const { name } = publisher;
  return (
    <>
      <Button
        size="sm"
        variant={isStanding(status) ? 'ghost' : 'secondary'}
        onClick={() => setDialog('submit')}
      >
        {isStanding(status) ? t`Edit` : t`Ask again`}
      </Button>
      {isStanding(status) && (
        <Button size="sm" variant="dangerGhost" onClick={() => setDialog('cancel')}>
          {t`Cancel the request`}
        </Button>
      )}
      {dialog === 'submit' && (
        <SubmitDialog
          {...publishing}
          publisherIds={[publisher.id]}
          earlier={publication}
          onClose={close}
        />
      )}
      <ConfirmDialog
        danger
        open={dialog === 'cancel'}
        title={t`Cancel the request to ${name}?`}
        description={
          status === 'approved' &&
          t`The ad is taken down there. The resumes that it brought stay with you.`
        }
        confirmLabel={t`Cancel the request`}
        cancelLabel={t`Keep it`}
        onClose={close}
        onConfirm={() =>
          call(cancelPublication, { id }, { quiet: true }).finally(() =>
            revalidate(listPublications, listPublishers, getProfile),
          )
        }
      />
    </>
  );
}

export function JobRequests(publishing: JobPublishing): ReactNode {
  const { t } = useLingui();
  const { job, publications } = publishing;
  if (publications.length === 0) return null;
  return (
    <Card>
      <CardHeader title={t`Requests to publish`} />
      <Rows as="ul" aria-label={t`Requests to publish`}>
        {publications.map((publication) => (
          <PublicationItem
            key={publication.id}
            publication={publication}
            title={<bdi>{publication.publisher.name}</bdi>}
            actions={
              job.permissions.canEdit && <Actions {...publishing} publication={publication} />
            }
          />
        ))}
      </Rows>
    </Card>
  );
}
