import { fromTehranTime, type IsoDate, tehranToday, toTehranTime } from '@jazb/core';
import { listHolidays } from '@jazb/core/contract/holidays';
import type { Interview } from '@jazb/core/contract/interview-shapes';
import { listInterviews, moveInterviewDay } from '@jazb/core/contract/interviews';
import type { OutputOf } from '@jazb/core/contract/operation';
import {
  Button,
  Callout,
  Checkbox,
  CheckboxGroup,
  DatePicker,
  Dialog,
  Field,
  Grid,
  Stack,
  TextInput,
  useFormat,
} from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { Controller } from 'react-hook-form';
import { FormField, revalidate, useOperation, useOperationForm } from '../../../shared';
import { FormDialog } from '../../../shared/catalogue';
import { CandidateMessage } from '../forms/candidate-message';
import { ChannelField } from '../forms/channel-field';
import { ClosedDayWarning } from '../forms/closed-day-warning';
import { revalidateInterviews } from '../revalidate-interviews';
import { useWording } from '../use-wording';

type Result = OutputOf<typeof moveInterviewDay>;

export function isMovable({ status, startsAt, canChange, isLapsing }: Interview): boolean {
  return canChange && status === 'scheduled' && !isLapsing && new Date(startsAt) > new Date();
}

function Report({ result, onClose }: { result: Result; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const { moved, clashes, outOfReach, untoldNames } = result;
  const names = useWording().names(untoldNames);
  return (
    <Dialog
      open
      title={t`${plural(moved, { 0: 'No interview was moved', one: '# interview was moved', other: '# interviews were moved' })}`}
      footer={<Button variant="primary" onClick={onClose}>{t`Got it`}</Button>}
      onClose={onClose}
    >
      <Stack gap={3}>
        {moved > 0 && (
          <Callout tone="success">
            {names
              ? t`The interviewers are being told.`
              : t`The interviewers and the candidates are being told.`}
          </Callout>
        )}
        {names && (
          <Callout tone="warning">{t`No message went to ${names}. Please call them.`}</Callout>
        )}
        {clashes > 0 && (
          <Callout tone="warning">
            {t`${plural(clashes, { one: '# of them now clashes with another, and is marked in the calendar.', other: '# of them now clash with others, and are marked in the calendar.' })}`}
          </Callout>
        )}
        {outOfReach > 0 && (
          <Callout tone="warning">
            {t`${plural(outOfReach, { one: '# interview in a job that is not yours has stayed. Ask a senior user to move it.', other: '# interviews in jobs that are not yours have stayed. Ask a senior user to move them.' })}`}
          </Callout>
        )}
      </Stack>
    </Dialog>
  );
}

export function MoveDayDialog({
  day,
  onClose,
}: {
  day: IsoDate;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [result, setResult] = useState<Result>();
  const form = useOperationForm({
    schema: moveInterviewDay.input,
    defaultValues: {
      fromDay: day,
      toDay: null,
      exceptIds: [],
      reason: '',
      channel: 'both',
      closesDay: true,
    },
    async onSubmit(values, send) {
      setResult(await send(moveInterviewDay, values));
      await Promise.all([revalidateInterviews(), revalidate(listHolidays)]);
    },
  });
  const [fromDay, toDay, exceptIds = []] = form.watch(['fromDay', 'toDay', 'exceptIds']);
  const range = fromDay ? { firstDay: fromDay, lastDay: fromDay } : null;
  const movable = useOperation(listInterviews, range).data?.data.filter(isMovable);
  const idsBut = (ids: unknown[]): number[] =>
    (movable ?? []).map(({ id }) => id).filter((id) => !ids.includes(id));

  if (result) return <Report result={result} onClose={onClose} />;
  return (
    <FormDialog
      form={form}
      size="lg"
      title={t`Move a whole day`}
      description={t`For when the office closes at short notice. Each interview keeps its time of day.`}
      submitLabel={t`Move and tell everyone`}
      onClose={onClose}
    >
      <Grid columns={2} align="start">
        <FormField form={form} name="fromDay" label={t`Day to move`} required>
          {(field) => <DatePicker {...field} min={tehranToday()} />}
        </FormField>
        <FormField form={form} name="toDay" label={t`New day`} required>
          {(field) => <DatePicker {...field} min={tehranToday()} />}
        </FormField>
      </Grid>
      {toDay && <ClosedDayWarning day={toDay} />}
      {movable?.length === 0 && <Callout>{t`That day has no interview left to move.`}</Callout>}
      {movable?.[0] && (
        <Field label={t`Interviews to move`}>
          <CheckboxGroup
            value={idsBut(exceptIds)}
            onChange={(ids) => form.setValue('exceptIds', idsBut(ids))}
            options={movable.map(({ id, startsAt, candidateName, place }) => ({
              id,
              text: `${format.time(startsAt)} – ${candidateName}${place ? '' : ` (${t`Online`})`}`,
            }))}
          />
        </Field>
      )}
      <Grid columns={2} align="start">
        <FormField
          form={form}
          name="reason"
          label={t`Reason`}
          hint={t`The interviewers and the candidate read it.`}
          optional
        >
          {(field) => (
            <TextInput
              {...field}
              value={field.value ?? ''}
              placeholder={t`Offices are closed for air pollution`}
            />
          )}
        </FormField>
        <ChannelField hasEmail label={t`Message to the candidates`} />
      </Grid>
      {toDay && movable?.[0] && (
        <CandidateMessage
          type="interviewChanged"
          interviews={movable
            .filter(({ id }) => !exceptIds.includes(id))
            .map(({ resumeId, startsAt, place, meetingUrl }) => ({
              resumeId,
              place,
              meetingUrl,
              startsAt: fromTehranTime({ ...toTehranTime(startsAt), date: toDay }).toISOString(),
            }))}
        />
      )}
      <Controller
        control={form.control}
        name="closesDay"
        render={({ field }) => (
          <Checkbox
            {...field}
            value={field.value === true}
            label={t`Mark the day as a holiday, so that no candidate picks it`}
          />
        )}
      />
    </FormDialog>
  );
}
