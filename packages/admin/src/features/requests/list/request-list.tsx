import type { RequestRow } from '@jazb/core/contract/request-shapes';
import { Button, EmptyState, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { LoadedPages, type PagedQuery, useSetSearchParams } from '../../../shared';
import { type RequestFilter, RequestFilters } from './request-filters';
import { RequestTable } from './request-table';

interface RequestListProps extends PagedQuery<RequestRow> {
  label: string;
  filter: RequestFilter;
  /** Shown when there is nothing even without a filter. */
  empty: ReactElement;
}

const noFilter = { q: null, status: null, requesterId: null, departmentId: null };

export function RequestList({ label, filter, empty, ...pages }: RequestListProps): ReactElement {
  const { t } = useLingui();
  const set = useSetSearchParams();
  const noMatch = (
    <EmptyState
      tone="neutral"
      icon={<SearchX />}
      title={t`No request matches`}
      action={<Button onClick={() => set(noFilter)}>{t`Clear the filters`}</Button>}
    />
  );
  return (
    <Stack>
      <RequestFilters {...filter} />
      <LoadedPages
        pages={pages}
        notFound={noMatch}
        empty={Object.values(filter).some(Boolean) ? noMatch : empty}
      >
        {(rows) => <RequestTable label={label} requests={rows} />}
      </LoadedPages>
    </Stack>
  );
}
