import {
  ActionBar,
  Box,
  Button,
  Card,
  CardHeader,
  Checkbox,
  Row,
  SearchInput,
  Text,
  toggled,
} from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactNode, useState } from 'react';
import { useSearchParam } from '../../../shared';
import { AcceptanceBadge, FeeBadge, Rows, searchPublishers } from '../parts';
import { type JobPublishing, SubmitDialog } from './submit-dialog';

/** The publishers that have never been asked to show this job. */
export function PublisherPicker(publishing: JobPublishing): ReactNode {
  const { t } = useLingui();
  const { publishers, publications } = publishing;
  const [query, setQuery] = useSearchParam('q');
  const cameForIds = useSearchParam('publisherId')[0]?.split(',').map(Number) ?? [];
  const [ticked, setTicked] = useState(cameForIds);
  const [submitting, setSubmitting] = useState<number[]>();

  const unasked = publishers
    .filter(({ id }) => !publications.some(({ publisher }) => publisher.id === id))
    .sort((a, b) => Number(cameForIds.includes(b.id)) - Number(cameForIds.includes(a.id)));
  const chosenIds = unasked.map(({ id }) => id).filter((id) => ticked.includes(id));
  const count = chosenIds.length;
  const shown = searchPublishers(unasked, query);
  if (unasked.length === 0) return null;

  return (
    <div>
      <Card css={{ marginBlockEnd: '$4' }}>
        <CardHeader
          title={t`Choose publishers`}
          description={t`Read each one's conditions before you ask.`}
          actions={
            <SearchInput placeholder={t`Search publishers`} value={query} onChange={setQuery} />
          }
        />
        {shown.length === 0 && <Text tone="muted">{t`No publisher matches`}</Text>}
        <Rows as="ul">
          {shown.map((publisher) => (
            <Row as="li" key={publisher.id} align="start">
              <Box grow>
                <Checkbox
                  label={<bdi>{publisher.name}</bdi>}
                  description={<bdi>{publisher.conditions}</bdi>}
                  value={ticked.includes(publisher.id)}
                  onChange={() => setTicked(toggled(ticked, publisher.id))}
                />
              </Box>
              <FeeBadge publisher={publisher} />
              <AcceptanceBadge publisher={publisher} />
            </Row>
          ))}
        </Rows>
      </Card>
      {count > 0 && (
        <ActionBar>
          <Button variant="primary" onClick={() => setSubmitting(chosenIds)}>
            {t`${plural(count, { one: 'Continue with # publisher', other: 'Continue with # publishers' })}`}
          </Button>
        </ActionBar>
      )}
      {submitting && (
        <SubmitDialog
          {...publishing}
          publisherIds={submitting}
          onClose={() => setSubmitting(undefined)}
        />
      )}
    </div>
  );
}
