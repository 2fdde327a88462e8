import { type AuditCategory, auditCategories, listAuditLog } from '@jazb/core/contract/audit-log';
import { translateOptions } from '@jazb/core/domain';
import { DatePicker, Field, Grid, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useIdParam, useSetSearchParams } from '../../shared';
import { ColleagueSelect } from '../../shared/catalogue';

export interface AuditFilter {
  category: AuditCategory | null;
  actorId: number | null;
  from: string | null;
  to: string | null;
}

/** The filters in the address. One that makes no sense is ignored. */
export function useAuditFilter(): AuditFilter {
  const [params] = useSearchParams();
  const [actorId] = useIdParam('actorId');
  const dateAt = (name: 'from' | 'to'): string | null =>
    listAuditLog.input.shape[name].safeParse(params.get(name)).data ?? null;
  const category = auditCategories.find(({ id }) => id === params.get('category'))?.id ?? null;
  return { category, actorId, from: dateAt('from'), to: dateAt('to') };
}

export function AuditFilters({ category, actorId, from, to }: AuditFilter): ReactElement {
  const { t, i18n } = useLingui();
  const set = useSetSearchParams();
  return (
    <Grid gap={2} css={{ gridTemplateColumns: 'repeat(auto-fill, minmax(max(150px, 22%), 1fr))' }}>
      <Field label={t`Kind of event`}>
        <Select
          clearable
          placeholder={t`All events`}
          options={translateOptions(auditCategories, i18n)}
          value={category}
          onChange={(id) => set({ category: id })}
        />
      </Field>
      <Field label={t`Member`}>
        <ColleagueSelect
          clearable
          placeholder={t`All members`}
          value={actorId}
          onChange={(id) => set({ actorId: id })}
        />
      </Field>
      <Field label={t`Start date`}>
        <DatePicker value={from} max={to ?? undefined} onChange={(day) => set({ from: day })} />
      </Field>
      <Field label={t`End date`}>
        <DatePicker value={to} min={from ?? undefined} onChange={(day) => set({ to: day })} />
      </Field>
    </Grid>
  );
}
