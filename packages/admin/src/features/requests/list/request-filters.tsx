import { type RequestStatus, requestStatuses, translateOptions } from '@jazb/core/domain';
import { Inline, SearchInput, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useIdParam, useSearchParam, useSetSearchParams } from '../../../shared';
import { ColleagueSelect, DepartmentSelect } from '../../../shared/catalogue';

/** A filter that a list leaves out is not offered. */
export interface RequestFilter {
  q: string | null;
  status?: RequestStatus | null;
  requesterId?: number | null;
  departmentId?: number | null;
}

/** The filters in the address. One that makes no sense is ignored. */
export function useRequestFilter(): Required<RequestFilter> {
  const [[q], [statusId]] = [useSearchParam('q'), useSearchParam('status')];
  const [[requesterId], [departmentId]] = [useIdParam('requesterId'), useIdParam('departmentId')];
  const status = requestStatuses.find(({ id }) => id === statusId)?.id ?? null;
  return { q, status, requesterId, departmentId };
}

const choice = { flex: '1 1 150px', minWidth: 0, '@sm': { maxWidth: 210 } };

export function RequestFilters({
  q,
  status,
  requesterId,
  departmentId,
}: RequestFilter): ReactElement {
  const { t, i18n } = useLingui();
  const set = useSetSearchParams();
  return (
    <Inline>
      <SearchInput
        value={q}
        onChange={(text) => set({ q: text })}
        placeholder={t`Search the requests`}
        css={{ flex: '2 1 220px', '@sm': { maxWidth: 320 } }}
      />
      {status !== undefined && (
        <Select
          clearable
          aria-label={t`Status`}
          placeholder={t`All statuses`}
          options={translateOptions(requestStatuses, i18n)}
          value={status}
          onChange={(id) => set({ status: id })}
          css={choice}
        />
      )}
      {requesterId !== undefined && (
        <ColleagueSelect
          clearable
          aria-label={t`Requester`}
          placeholder={t`All members`}
          value={requesterId}
          onChange={(id) => set({ requesterId: id })}
          css={choice}
        />
      )}
      {departmentId !== undefined && (
        <DepartmentSelect
          clearable
          aria-label={t`Department`}
          placeholder={t`All departments`}
          value={departmentId}
          onChange={(id) => set({ departmentId: id })}
          css={choice}
        />
      )}
    </Inline>
  );
}
