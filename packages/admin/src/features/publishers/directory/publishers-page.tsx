import { listPublishers, type PublisherRow } from '@jazb/core/contract/publishers';
import { Button, EmptyState, Grid, Inline, SearchInput, Select, Stack, Tabs } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Megaphone, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useOperation, useSearchParam, useSetSearchParams } from '../../../shared';
import { InternRequestDialog } from '../interns/intern-request-dialog';
import { InternRequests } from '../interns/intern-requests';
import { searchPublishers } from '../parts';
import { PublisherCard, requestCountOf } from './publisher-card';
import { RequestsDialog } from './requests-dialog';

const kinds: Record<string, (publisher: PublisherRow) => boolean> = {
  used: (publisher) => requestCountOf(publisher) > 0,
  instant: ({ acceptsAtOnce }) => acceptsAtOnce,
  interns: ({ takesInterns }) => takesInterns,
};

interface DirectoryProps {
  publishers: PublisherRow[];
  onAskForInterns: (publisherId: number) => void;
}

function Directory({ publishers, onAskForInterns }: DirectoryProps): ReactElement {
  const { t } = useLingui();
  const [query, setQuery] = useSearchParam('q');
  const [kind, setKind] = useSearchParam('kind');
  const setParams = useSetSearchParams();
  const [opened, setOpened] = useState<PublisherRow>();
  const isOfKind = Object.entries(kinds).find(([id]) => id === kind)?.[1] ?? Boolean;
  const shown = searchPublishers(publishers, query).filter(isOfKind);
  return (
    <Stack>
      <Inline css={{ '& > *': { flex: '1 1 200px', '@sm': { maxWidth: 280 } } }}>
        <SearchInput placeholder={t`Search publishers`} value={query} onChange={setQuery} />
        <Select
          clearable
          aria-label={t`Kind of publisher`}
          placeholder={t`All publishers`}
          value={kind}
          onChange={setKind}
          options={[
            { id: 'used', text: t`Has our requests` },
            { id: 'instant', text: t`Accepts at once` },
            { id: 'interns', text: t`Introduces interns` },
          ]}
        />
      </Inline>
      {shown.length === 0 ? (
        <EmptyState
          icon={<SearchX />}
          title={t`No publisher matches`}
          action={
            <Button onClick={() => setParams({ q: null, kind: null })}>{t`Clear filters`}</Button>
          }
        />
      ) : (
        <Grid as="ul" columns={3} aria-label={t`Publishers`}>
          {shown.map((publisher) => (
            <PublisherCard
              key={publisher.id}
              publisher={publisher}
              onShowRequests={() => setOpened(publisher)}
              onAskForInterns={() => onAskForInterns(publisher.id)}
            />
          ))}
        </Grid>
      )}
      {opened && <RequestsDialog publisher={opened} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}

export function PublishersPage(): ReactElement {
  const { t } = useLingui();
  const [tab, setTab] = useSearchParam('tab');
  const [asking, setAsking] = useState<{ publisherId: number | null }>();
  return (
    <Page
      title={t`Publishers`}
      description={t`Sites that show your ads. Their applications arrive in your pipeline, each with its source.`}
      actions={
        <Button asChild variant="primary" icon={<Megaphone />}>
          <Link to="/jobs/publishers">{t`Publish an ad`}</Link>
        </Button>
      }
    >
      <Loaded query={useOperation(listPublishers, {})}>
        {({ data: publishers }) => (
          <>
            <Tabs
              value={tab === 'interns' ? tab : 'directory'}
              onChange={(id) => setTab(id === 'interns' ? id : null)}
              items={[
                {
                  id: 'directory',
                  label: t`All publishers`,
                  count: publishers.length,
                  content: (
                    <Directory
                      publishers={publishers}
                      onAskForInterns={(publisherId) => setAsking({ publisherId })}
                    />
                  ),
                },
                {
                  id: 'interns',
                  label: t`Intern requests`,
                  content: <InternRequests onAdd={() => setAsking({ publisherId: null })} />,
                },
              ]}
            />
            {asking && (
              <InternRequestDialog
                publishers={publishers.filter(({ takesInterns }) => takesInterns)}
                publisherId={asking.publisherId}
                onClose={() => setAsking(undefined)}
                onSent={() => setTab('interns')}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
