import { calendarNames, type IsoDate, toJalali } from '@jazb/core';
import {
  Button,
  ChevronBack,
  ChevronForward,
  Heading,
  IconButton,
  Inline,
  Row,
  SegmentedControl,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSetSearchParams } from '../../../shared';
import { ColleagueSelect } from '../../../shared/catalogue';
import { dateBeside, type View } from './days';

interface ToolbarProps {
  view: View;
  date: IsoDate;
  firstDay: IsoDate;
  lastDay: IsoDate;
  interviewerId: number | null;
}

export function Toolbar({
  view,
  date,
  firstDay,
  lastDay,
  interviewerId,
}: ToolbarProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const { months } = calendarNames(useLocale());
  const setParams = useSetSearchParams();
  const [shown, first, last] = [toJalali(date), toJalali(firstDay), toJalali(lastDay)];
  const from = format.digits(
    first.month === last.month ? first.day : `${first.day} ${months[first.month - 1]}`,
  );
  const to = format.date(lastDay);

  return (
    <Inline gap={3} justify="between">
      <Row gap={1}>
        <Button onClick={() => setParams({ date: null })}>{t`Today`}</Button>
        <IconButton
          label={t`Earlier`}
          icon={<ChevronBack />}
          onClick={() => setParams({ date: dateBeside(view, date, -1) })}
        />
        <IconButton
          label={t`Later`}
          icon={<ChevronForward />}
          onClick={() => setParams({ date: dateBeside(view, date, 1) })}
        />
        <Heading aria-live="polite" css={{ '@phone': { fontSize: '$md' } }}>
          {view === 'month'
            ? `${months[shown.month - 1]} ${format.digits(shown.year)}`
            : t`${from} to ${to}`}
        </Heading>
      </Row>
      <Row css={{ '@phone': { width: '100%' } }}>
        <ColleagueSelect
          clearable
          aria-label={t`Interviewer`}
          placeholder={t`Interviewer`}
          only={({ canInterview }) => canInterview}
          css={{ flex: 1, minWidth: 0, '@sm': { flex: 'none', width: 200 } }}
          value={interviewerId}
          onChange={(id) => setParams({ interviewerId: id })}
        />
        <SegmentedControl
          aria-label={t`Calendar view`}
          value={view}
          onChange={(chosen) => setParams({ view: chosen })}
          options={[
            { id: 'month', text: t`Month` },
            { id: 'week', text: t`Week` },
            { id: 'agenda', text: t`Agenda` },
          ]}
        />
      </Row>
    </Inline>
  );
}
