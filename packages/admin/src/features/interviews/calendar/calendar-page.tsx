import { addDays, type IsoDate, isIsoDate, tehranToday } from '@jazb/core';
import { listInterviews } from '@jazb/core/contract/interviews';
import { isFriday } from '@jazb/core/domain';
import { Card, EmptyState, Text, TextLink, useBreakpoint } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CalendarClock, CalendarPlus, CalendarRange, Rss } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { Loaded, Page, useCan, useIdParam, useOperation, useSearchParam } from '../../../shared';
import { BarButton } from '../../../shared/review';
import { useClosure } from '../../holidays';
import { ResumePanel } from '../../resumes';
import { keptFresh } from '../revalidate-interviews';
import { AgendaView } from './agenda-view';
import { CandidateDialog } from './candidate-dialog';
import { type Day, datesIn, daysOf, type View, views } from './days';
import { FeedDialog } from './feed-dialog';
import { MonthView } from './month-view';
import { isMovable, MoveDayDialog } from './move-day-dialog';
import { Toolbar } from './toolbar';
import { WeekView } from './week-view';

function usePeriod(isWide: boolean): { view: View; date: IsoDate } {
  const [[chosen], [given]] = [useSearchParam('view'), useSearchParam('date')];
  const view = views.find((each) => each === chosen) ?? (isWide ? 'week' : 'agenda');
  if (given && isIsoDate(given) && given.startsWith('2')) return { view, date: given };
  const today = tehranToday();
  // On a Friday, the week that matters is the one about to begin.
  return { view, date: view === 'week' && isFriday(today) ? addDays(today, 1) : today };
}

export function CalendarPage(): ReactElement {
  const { t } = useLingui();
  const isWide = useBreakpoint('md');
  const canArrange = useCan('interviews.manage');
  const { view, date } = usePeriod(isWide);
  const [interviewerId] = useIdParam('interviewerId');
  const [resumeId] = useIdParam('resumeId');
  const [movingDay, setMovingDay] = useState<IsoDate>();
  const [isChoosing, setIsChoosing] = useState(false);
  const [isFeedOpen, setIsFeedOpen] = useState(false);

  const dates = datesIn(view, date);
  const filter = { firstDay: dates[0] ?? date, lastDay: dates.at(-1) ?? date, interviewerId };
  const query = useOperation(listInterviews, filter, keptFresh);
  const days = daysOf(dates, query.data?.data ?? [], useClosure());
  const nextBusyDay = days.find(({ interviews }) => interviews.some(isMovable))?.date;

  function renderDays(): ReactElement {
    if (view === 'month') return <MonthView days={days} date={date} />;
    if (view === 'week' && isWide) return <WeekView days={days} />;
    if (view === 'week') return <AgendaView days={days} onMoveDay={setMovingDay} />;
    const isNotable = ({ interviews, occasion }: Day): unknown => interviews[0] ?? occasion;
    return (
      <>
        <AgendaView days={days.filter(isNotable)} onMoveDay={setMovingDay} />
        {query.data?.data.length === 0 && (
          <EmptyState icon={<CalendarClock />} title={t`No interview in these days`} />
        )}
      </>
    );
  }
  // A grid's days are known before its interviews, so it stays in place while they load.
  const content = <Card padding="none">{renderDays()}</Card>;

  return (
    <Page
      title={t`Interviews`}
      actions={
        <>
          <BarButton
            icon={<Rss />}
            text={t`Add to my calendar`}
            onClick={() => setIsFeedOpen(true)}
          />
          {canArrange && (
            <BarButton
              icon={<CalendarRange />}
              text={t`Move a whole day`}
              onClick={() => setMovingDay(nextBusyDay ?? tehranToday())}
            />
          )}
          {canArrange && (
            <BarButton
              variant="primary"
              icon={<CalendarPlus />}
              text={t`New interview`}
              onClick={() => setIsChoosing(true)}
            />
          )}
        </>
      }
    >
      <Toolbar view={view} date={date} {...filter} />
      <Loaded query={query} placeholder={view === 'agenda' ? undefined : content}>
        {() => content}
      </Loaded>
      <Text size="sm" tone="muted">
        {t`Times are Tehran's. Lunar holidays are marked only once your company adds them.`}{' '}
        {canArrange && (
          <TextLink asChild css={{ textDecoration: 'underline' }}>
            <Link to="/setting/holidays">{t`Edit the holidays`}</Link>
          </TextLink>
        )}
      </Text>
      {resumeId && <ResumePanel resumeId={resumeId} />}
      {movingDay && <MoveDayDialog day={movingDay} onClose={() => setMovingDay(undefined)} />}
      {isChoosing && <CandidateDialog onClose={() => setIsChoosing(false)} />}
      {isFeedOpen && <FeedDialog onClose={() => setIsFeedOpen(false)} />}
    </Page>
  );
}
