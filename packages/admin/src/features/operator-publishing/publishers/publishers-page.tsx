import { matchesSearch } from '@jazb/core';
import { listManagedPublishers } from '@jazb/core/contract/operator-publishing';
import { Button, EmptyState, SearchInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Megaphone, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded, Page, useOperation, useSearchParam } from '../../../shared';
import { PublisherDialog } from './publisher-dialog';
import { PublisherTable } from './publisher-table';

export function PublishersPage(): ReactElement {
  const { t } = useLingui();
  const [q, setQ] = useSearchParam('q');
  const [editing, setEditing] = useState<number | 'new'>();
  const query = useOperation(listManagedPublishers, {});
  return (
    <Page
      title={t`Publishers`}
      description={t`The sites where companies can publish their ads.`}
      actions={
        <Button variant="primary" icon={<Plus />} onClick={() => setEditing('new')}>
          {t`New publisher`}
        </Button>
      }
    >
      <SearchInput
        aria-label={t`Search publishers`}
        placeholder={t`Search publishers`}
        value={q ?? ''}
        onChange={setQ}
        css={{ '@md': { maxWidth: 320 } }}
      />
      <Loaded query={query}>
        {({ data }) => {
          const shown = data.filter(({ name, slug, site }) =>
            matchesSearch(q ?? '', [name, slug, site].join(' ')),
          );
          return shown.length > 0 ? (
            <PublisherTable publishers={shown} onEdit={setEditing} />
          ) : (
            <EmptyState tone="neutral" icon={<Megaphone />} title={t`No publisher matches`} />
          );
        }}
      </Loaded>
      {editing && (
        <PublisherDialog
          publisher={query.data?.data.find(({ id }) => id === editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
