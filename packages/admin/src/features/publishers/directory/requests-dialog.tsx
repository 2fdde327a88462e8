import { listPublications, type PublisherRow } from '@jazb/core/contract/publishers';
import { Dialog, TextLink } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, useOperation } from '../../../shared';
import { Rows } from '../parts';
import { PublicationItem } from '../publication-item';

export interface RequestsDialogProps {
  publisher: PublisherRow;
  onClose: () => void;
}

export function RequestsDialog({
  publisher: { id, name },
  onClose,
}: RequestsDialogProps): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog open size="lg" title={t`Our ads on ${name}`} onClose={onClose}>
      <Loaded query={useOperation(listPublications, { publisherId: id })}>
        {({ data }) => (
          <Rows as="ul">
            {data.map((publication) => (
              <PublicationItem
                key={publication.id}
                publication={publication}
                title={
                  <TextLink asChild>
                    <Link to={`/jobs/publishers?jobId=${publication.job.id}`}>
                      <bdi>{publication.job.title}</bdi>
                    </Link>
                  </TextLink>
                }
              />
            ))}
          </Rows>
        )}
      </Loaded>
    </Dialog>
  );
}
