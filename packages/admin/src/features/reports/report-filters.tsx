import { addDays, startOfJalaliMonth, tehranToday, toJalali } from '@jazb/core';
import { groupings, type Report } from '@jazb/core/contract/reports';
import { translateOptions } from '@jazb/core/domain';
import { Card, DatePicker, Field, SegmentedControl, Select, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCan, useSetSearchParams } from '../../shared';
import { DepartmentSelect, JobSelect } from '../../shared/catalogue';
import type { ReportFilter } from './use-report-filter';

const Bar = styled(Card, {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  alignItems: 'start',
  gap: '$3',
  '@sm': { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' },
  '@xl': { gridTemplateColumns: '5fr 5fr 5fr 5fr 7fr 6fr', '& > *': { minWidth: 0 } },
});

function usePresets(): { id: string; text: string; from: string; to: string }[] {
  const { t } = useLingui();
  const to = tehranToday();
  const monthsAgo = (months: number): string => startOfJalaliMonth(to, -months);
  const sinceNowruz = toJalali(to).month - 1;
  return [
    { id: 'days', text: t`Last 30 days`, from: addDays(to, -29), to },
    { id: 'quarter', text: t`Last 3 months`, from: monthsAgo(2), to },
    { id: 'half', text: t`Last 6 months`, from: monthsAgo(5), to },
    { id: 'twelve', text: t`Last 12 months`, from: monthsAgo(11), to },
    { id: 'year', text: t`This year`, from: monthsAgo(sinceNowruz), to },
    {
      id: 'lastYear',
      text: t`Last year`,
      from: monthsAgo(sinceNowruz + 12),
      to: addDays(monthsAgo(sinceNowruz), -1),
    },
  ];
}

interface ReportFiltersProps {
  filter: ReportFilter;
  /** The report on screen, which says what was chosen for the parts that the address leaves out. */
  shown: Report | undefined;
}

export function ReportFilters({ filter, shown }: ReportFiltersProps): ReactElement {
  const { t, i18n } = useLingui();
  const change = useSetSearchParams();
  const presets = usePresets();
  const from = filter.from ?? shown?.from ?? null;
  const to = filter.to ?? shown?.to ?? null;

  function choosePreset(presetId: string | null): void {
    const preset = presets.find(({ id }) => id === presetId);
    change({ from: preset?.from, to: preset?.to, groupBy: null });
  }

  return (
    <Bar role="group" aria-label={t`Filter`}>
      <Field label={t`Date range`}>
        <Select
          options={presets}
          value={presets.find((preset) => preset.from === from && preset.to === to)?.id ?? null}
          placeholder={t`Custom range`}
          onChange={choosePreset}
        />
      </Field>
      <Field label={t`Grouping`}>
        <SegmentedControl
          fullWidth
          options={translateOptions(groupings, i18n)}
          value={filter.groupBy ?? shown?.groupBy ?? 'month'}
          onChange={(groupBy) => change({ groupBy })}
        />
      </Field>
      <Field label={t`Start date`}>
        <DatePicker value={from} onChange={(day) => day && change({ from: day, to })} />
      </Field>
      <Field label={t`End date`}>
        <DatePicker value={to} onChange={(day) => day && change({ from, to: day })} />
      </Field>
      {useCan('jobs.view') && (
        <Field label={t`Job`}>
          <JobSelect
            clearable
            placeholder={t`All jobs`}
            value={filter.jobId}
            onChange={(jobId) => change({ jobId })}
          />
        </Field>
      )}
      <Field label={t`Department`}>
        <DepartmentSelect
          clearable
          placeholder={t`All departments`}
          value={filter.departmentId}
          onChange={(departmentId) => change({ departmentId })}
        />
      </Field>
    </Bar>
  );
}
