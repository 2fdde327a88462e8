import { getSchedule, type Schedule } from '@jazb/core/contract/self-scheduling';
import {
  Avatar,
  Callout,
  EmptyState,
  Heading,
  Ltr,
  Row,
  Stack,
  styled,
  Text,
  TextLink,
  useFormat,
} from '@jazb/ui';
import { Loaded, PublicLayout, useOperation, usePageTitle } from '@jazb/ui/app';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { CalendarOff, Clock, Link2Off, MapPin, Phone, Video } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { Booking } from './booking';
import { PickForm } from './pick-form';

const Fact = styled(Row, {
  alignItems: 'flex-start',
  color: '$textMuted',
  '& svg': { flex: 'none', width: 16, height: 24 },
});

function Invitation({ company, jobTitle, minutes, place, isOnline }: Schedule): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const { name, logo, phone } = company;
  return (
    <Stack gap={3}>
      <Row gap={3} align="start">
        <Avatar square size="lg" name={name} src={logo} />
        <Stack gap={0}>
          <Heading as="h1">{t`Interview with ${name}`}</Heading>
          <Text as="bdi" tone="muted" css={{ alignSelf: 'start' }}>
            {jobTitle}
          </Text>
        </Stack>
      </Row>
      <Stack gap={1}>
        <Fact>
          <Clock /> {t`${plural(minutes, { one: '# minute', other: '# minutes' })}`}
        </Fact>
        {place && (
          <Fact>
            <MapPin /> <Text as="bdi">{place}</Text>
          </Fact>
        )}
        {isOnline && (
          <Fact>
            <Video /> {t`Online`}
          </Fact>
        )}
        {phone && (
          <Fact>
            <Phone />
            <TextLink href={`tel:${phone}`}>
              <Ltr>{format.digits(phone)}</Ltr>
            </TextLink>
          </Fact>
        )}
      </Stack>
    </Stack>
  );
}

function Arranging({ token, schedule }: { token: string; schedule: Schedule }): ReactNode {
  const { t } = useLingui();
  const [step, setStep] = useState<'changing' | 'cancelled'>();
  const { booking, slots } = schedule;
  const finish = (): void => setStep(undefined);

  if (booking && (step !== 'changing' || slots.length === 0)) {
    return (
      <Booking
        {...{ token, schedule, booking }}
        onChange={() => setStep('changing')}
        onCancelled={() => setStep('cancelled')}
      />
    );
  }
  return (
    <>
      {step === 'cancelled' && (
        <Callout tone="success" title={t`The interview has been cancelled`}>
          {slots.length > 0 && t`If you like, you can pick another time.`}
        </Callout>
      )}
      {slots.length > 0 ? (
        <PickForm {...{ token, slots }} onPicked={finish} onKeep={booking ? finish : undefined} />
      ) : (
        <EmptyState
          compact
          tone="neutral"
          icon={<CalendarOff />}
          title={t`No time is left to pick on this link. Please contact the company.`}
        />
      )}
    </>
  );
}

export function SchedulingPage(): ReactElement {
  const { t } = useLingui();
  const { token = '' } = useParams();
  const query = useOperation(getSchedule, { token });
  usePageTitle(t`Your interview`);
  const isDead = [404, 410, 422].includes(query.error?.code ?? 0);
  return (
    <PublicLayout>
      {isDead ? (
        <EmptyState
          titleAs="h1"
          tone="neutral"
          icon={<Link2Off />}
          title={query.error?.message}
          description={t`If you have a question about your interview, please contact the company.`}
        />
      ) : (
        <Loaded query={query}>
          {(schedule) => (
            <Stack gap={5}>
              <Invitation {...schedule} />
              <Arranging token={token} schedule={schedule} />
            </Stack>
          )}
        </Loaded>
      )}
    </PublicLayout>
  );
}
