import type { Interview } from '@jazb/core/contract/interview-shapes';
import { recordOutcome, remindToScore } from '@jazb/core/contract/interviews';
import {
  Button,
  Callout,
  Card,
  DescriptionList,
  Inline,
  Ltr,
  Stack,
  Text,
  TextLink,
  toast,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BellRing, CalendarX, Check, Pencil, Star, UserRoundX } from 'lucide-react';
import type { ReactElement } from 'react';
import { call, ignoreApiError, useProfile, useSetSearchParams } from '../../shared';
import { revalidateInterviews } from './revalidate-interviews';
import { StatusBadge } from './status-badge';
import { useWording } from './use-wording';

interface InterviewCardProps {
  interview: Interview;
  onAct: (action: 'change' | 'cancel') => void;
}

function Actions({ interview, onAct }: InterviewCardProps): ReactElement {
  const { t } = useLingui();
  const setParams = useSetSearchParams();
  const { userId } = useProfile().user;
  const { id, status, canChange, canRecordOutcome, isLapsing } = interview;
  const owingIds = interview.interviewers.flatMap((each) => (each.owesScore ? each.id : []));
  const isScheduled = status === 'scheduled';

  const record = (outcome: 'held' | 'noShow'): unknown =>
    call(recordOutcome, { id, status: outcome }).then(revalidateInterviews, ignoreApiError);
  const remind = (): unknown =>
    call(remindToScore, { id }).then(({ message }) => toast.success(message), ignoreApiError);

  return (
    <Inline css={{ '&:empty': { display: 'none' } }}>
      {owingIds.includes(userId) && (
        <Button
          size="sm"
          variant="soft"
          icon={<Star />}
          onClick={() => setParams({ tab: 'scores' })}
        >
          {t`Give your score`}
        </Button>
      )}
      {canRecordOutcome && status !== 'held' && (
        <Button
          size="sm"
          variant={isScheduled ? 'secondary' : 'ghost'}
          icon={<Check />}
          onClick={() => record('held')}
        >
          {t`It was held`}
        </Button>
      )}
      {canRecordOutcome && status !== 'noShow' && (
        <Button
          size="sm"
          variant={isScheduled ? 'secondary' : 'ghost'}
          icon={<UserRoundX />}
          onClick={() => record('noShow')}
        >
          {t`The candidate did not come`}
        </Button>
      )}
      {canChange && owingIds.some((each) => each !== userId) && (
        <Button size="sm" icon={<BellRing />} onClick={remind}>{t`Remind them to score`}</Button>
      )}
      {canChange && isScheduled && !isLapsing && (
        <Button size="sm" icon={<Pencil />} onClick={() => onAct('change')}>
          {t`Change the interview`}
        </Button>
      )}
      {canChange && isScheduled && (
        <Button
          size="sm"
          variant="dangerGhost"
          icon={<CalendarX />}
          onClick={() => onAct('cancel')}
        >
          {t`Cancel the interview`}
        </Button>
      )}
    </Inline>
  );
}

export function InterviewCard({ interview, onAct }: InterviewCardProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const wording = useWording();
  const { interviewers, place, meetingUrl, note, reason, organiserName: name } = interview;
  const isCancelled = interview.status === 'cancelled';
  const namesOf = (people: typeof interviewers): string =>
    wording.names(people.map((each) => each.name));
  const details = [
    { label: t`Interviewers`, value: namesOf(interviewers) },
    { label: t`Yet to score`, value: namesOf(interviewers.filter((each) => each.owesScore)) },
    { label: t`Place`, value: place && <bdi>{place}</bdi> },
    {
      label: t`Online meeting link`,
      value: meetingUrl && (
        <TextLink href={meetingUrl} target="_blank" rel="noreferrer">
          <Ltr>{meetingUrl}</Ltr>
        </TextLink>
      ),
    },
    { label: t`Note`, value: note && <Text multiline>{note}</Text> },
  ];

  return (
    <Card as="li" css={{ boxShadow: 'none' }}>
      <Stack gap={3}>
        <Inline justify="between" align="start">
          <Stack gap={0}>
            <Text weight="bold" tone={isCancelled ? 'muted' : 'default'}>
              {format.dateWithWeekday(interview.startsAt)} – {wording.hours(interview)}
            </Text>
            <Text size="xs" tone="faint">
              {interview.isSelfScheduled ? t`Picked by the candidate` : t`Arranged by ${name}`}
            </Text>
          </Stack>
          <StatusBadge interview={interview} />
        </Inline>
        {interview.isLapsing && (
          <Callout tone="warning">
            {t`The resume has been rejected. Unless it returns to the cycle, this interview will be cancelled and everyone told.`}
          </Callout>
        )}
        {(!isCancelled || reason) && (
          <DescriptionList
            hideEmpty
            columns={1}
            items={[
              ...(isCancelled ? [] : details),
              {
                label: isCancelled ? t`Reason` : t`Moved because`,
                value: reason && <bdi>{reason}</bdi>,
              },
            ]}
          />
        )}
        <Actions interview={interview} onAct={onAct} />
      </Stack>
    </Card>
  );
}
