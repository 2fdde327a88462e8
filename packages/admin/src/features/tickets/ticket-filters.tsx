import {
  type TicketStatus,
  ticketDepartments,
  ticketStatuses,
  translateOptions,
} from '@jazb/core/domain';
import { Inline, SearchInput, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSearchParam, useSetSearchParams } from '../../shared';

export interface TicketFilter {
  q: string | null;
  status: TicketStatus | null;
  department: string | null;
}

export function useTicketFilter(): TicketFilter {
  const [q] = useSearchParam('q');
  const [status] = useSearchParam('status');
  const [department] = useSearchParam('department');
  return {
    q,
    status: ticketStatuses.find(({ id }) => id === status)?.id ?? null,
    department: ticketDepartments.find(({ id }) => id === department)?.id ?? null,
  };
}

export function TicketFilters({ q, status, department }: TicketFilter): ReactElement {
  const { t, i18n } = useLingui();
  const set = useSetSearchParams();
  const select = { flex: '1 1 150px', '@md': { flex: '0 0 200px' } };
  return (
    <Inline>
      <SearchInput
        aria-label={t`Search tickets`}
        placeholder={t`Subject, name or number`}
        value={q ?? ''}
        onChange={(typed) => set({ q: typed })}
        css={{ flex: '1 1 240px', '@md': { maxWidth: 320 } }}
      />
      <Select
        clearable
        aria-label={t`Status`}
        placeholder={t`All statuses`}
        options={translateOptions(ticketStatuses, i18n)}
        value={status}
        onChange={(id) => set({ status: id })}
        css={select}
      />
      <Select<string>
        clearable
        aria-label={t`Department`}
        placeholder={t`All departments`}
        options={translateOptions(ticketDepartments, i18n)}
        value={department}
        onChange={(id) => set({ department: id })}
        css={select}
      />
    </Inline>
  );
}
