import {
  cancelBooking,
  getSchedule,
  readBookingCalendar,
  type Schedule,
} from '@jazb/core/contract/self-scheduling';
import {
  Button,
  Card,
  ConfirmDialog,
  Field,
  Grid,
  Stack,
  Text,
  TextInput,
  useFormat,
} from '@jazb/ui';
import { read, revalidate } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { CalendarCheck, CalendarPlus, Video } from 'lucide-react';
import { type ReactElement, useState } from 'react';

interface BookingProps {
  token: string;
  schedule: Schedule;
  booking: NonNullable<Schedule['booking']>;
  onChange: () => void;
  onCancelled: () => void;
}

export function Booking({
  token,
  schedule,
  booking,
  onChange,
  onCancelled,
}: BookingProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [isCancelling, setIsCancelling] = useState(false);
  const [reason, setReason] = useState('');
  const time = format.time(booking.startsAt);

  async function cancel(): Promise<void> {
    await read(cancelBooking, { token, reason });
    onCancelled();
    await revalidate(getSchedule);
  }

  return (
    <Stack gap={3}>
      <Card role="status" css={{ padding: '$5 $4' }}>
        <Stack gap={1} align="center" css={{ textAlign: 'center' }}>
          <Text tone="success">
            <CalendarCheck size={32} />
          </Text>
          <Text tone="success" weight="medium">{t`Your interview has been set`}</Text>
          <Text size="xl" weight="bold">
            {format.dateWithWeekday(booking.startsAt)}
          </Text>
          <Text size="lg">{t`At ${time}, Tehran time`}</Text>
        </Stack>
      </Card>
      {booking.meetingUrl && (
        <Button asChild size="lg" variant="primary" icon={<Video />}>
          <a
            href={booking.meetingUrl}
            target="_blank"
            rel="noreferrer"
          >{t`Join the online meeting`}</a>
        </Button>
      )}
      <Button asChild size="lg" variant="soft" icon={<CalendarPlus />}>
        <a href={readBookingCalendar.path.replace('{token}', token)}>{t`Add to my calendar`}</a>
      </Button>
      <Grid gap={3} css={{ gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)' }}>
        {schedule.slots.length > 0 && (
          <Button size="lg" onClick={onChange}>{t`Change the time`}</Button>
        )}
        {schedule.canCancel && (
          <Button size="lg" css={{ color: '$dangerText' }} onClick={() => setIsCancelling(true)}>
            {t`Cancel the interview`}
          </Button>
        )}
      </Grid>
      <ConfirmDialog
        danger
        open={isCancelling}
        title={t`Cancel the interview`}
        description={t`The company will be told, and your time will be offered to others.`}
        confirmLabel={t`Cancel the interview`}
        cancelLabel={t`Keep my present time`}
        onConfirm={cancel}
        onClose={() => setIsCancelling(false)}
      >
        <Field optional label={t`Reason`}>
          <TextInput value={reason} onChange={setReason} maxLength={200} />
        </Field>
      </ConfirmDialog>
    </Stack>
  );
}
