import { addDays, tehranToday, toTehranTime } from '@jazb/core';
import type { InputOf, OutputOf } from '@jazb/core/contract/operation';
import type { Resume } from '@jazb/core/contract/resumes';
import { createSchedulingLink, listFreeSlots } from '@jazb/core/contract/self-scheduling';
import {
  Button,
  Callout,
  Checkbox,
  DatePicker,
  Dialog,
  Grid,
  Select,
  Stack,
  Text,
  useFormat,
} from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Controller } from 'react-hook-form';
import { FormField, useOperation, useOperationForm } from '../../../shared';
import { FormDialog } from '../../../shared/catalogue';
import { revalidateInterviews } from '../revalidate-interviews';
import { keepArrangement, PanelFields, useArrangement, VenueFields } from './arrangement-fields';
import { CandidateMessage } from './candidate-message';
import { ShownOnce } from './shown-once';

const halfHours = Array.from(
  { length: 35 },
  (_, index) => `${String(6 + Math.floor(index / 2)).padStart(2, '0')}:${index % 2 ? 30 : '00'}`,
);

function SlotCount({ offer }: { offer: InputOf<typeof listFreeSlots> }): ReactNode {
  const { t } = useLingui();
  const parsed = listFreeSlots.input.safeParse(offer).data ?? null;
  const slots = useOperation(listFreeSlots, parsed, { keepPreviousData: true }).data?.data;
  if (!slots || !parsed) return null;
  const count = slots.length;
  const days = new Set(slots.map((slot) => toTehranTime(slot).date)).size;
  return count === 0 ? (
    <Callout tone="warning">{t`No slot is free in these days and hours`}</Callout>
  ) : (
    <Callout tone="accent">
      {t`${plural(count, { one: '# free slot', other: '# free slots' })} on ${plural(days, { one: '# day', other: '# days' })}, without Fridays, holidays and the interviewers' other interviews.`}
    </Callout>
  );
}

interface LinkDialogProps {
  resume: Resume;
  onClose: () => void;
}

export function LinkDialog({ resume, onClose }: LinkDialogProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [made, setMade] = useState<OutputOf<typeof createSchedulingLink>>();
  const today = tehranToday();
  const form = useOperationForm({
    schema: createSchedulingLink.input,
    defaultValues: {
      id: resume.id,
      firstDay: addDays(today, 1),
      lastDay: addDays(today, 7),
      opensAt: '09:00',
      closesAt: '16:00',
      skipsThursdays: true,
      ...useArrangement(resume),
    },
    async onSubmit(values, send) {
      setMade(await send(createSchedulingLink, values));
      keepArrangement(values);
      await revalidateInterviews();
    },
  });
  const values = form.watch();
  const times = halfHours.map((id) => ({ id, text: format.digits(id) }));

  if (made) {
    return (
      <Dialog
        open
        title={made.isSent ? t`The link is on its way to the candidate` : t`The link is ready`}
        footer={<Button variant="primary" onClick={onClose}>{t`Got it`}</Button>}
        onClose={onClose}
      >
        <Stack gap={3}>
          <Text tone="muted">{t`To send it another way, copy it now. It is shown only once.`}</Text>
          <ShownOnce url={made.url} />
        </Stack>
      </Dialog>
    );
  }
  return (
    <FormDialog
      form={form}
      size="lg"
      title={t`Let the candidate pick`}
      description={t`They get a link, pick a free slot on it, and can later change or cancel.`}
      submitLabel={values.channel ? t`Send the link` : t`Make the link`}
      onClose={onClose}
    >
      <PanelFields />
      <Grid
        align="start"
        css={{ gridTemplateColumns: '1fr 1fr', '@md': { gridTemplateColumns: '3fr 3fr 2fr 2fr' } }}
      >
        <FormField form={form} name="firstDay" label={t`First day`} required>
          {(field) => <DatePicker {...field} min={today} />}
        </FormField>
        <FormField form={form} name="lastDay" label={t`Last day`} required>
          {(field) => <DatePicker {...field} min={today} />}
        </FormField>
        <FormField form={form} name="opensAt" label={t`Start time`} required>
          {(field) => <Select {...field} options={times} />}
        </FormField>
        <FormField form={form} name="closesAt" label={t`End time`} required>
          {(field) => <Select {...field} options={times} />}
        </FormField>
      </Grid>
      <Controller
        control={form.control}
        name="skipsThursdays"
        render={({ field }) => (
          <Checkbox {...field} value={field.value === true} label={t`Leave out Thursdays`} />
        )}
      />
      <SlotCount offer={values} />
      <VenueFields resume={resume} />
      <CandidateMessage type="interviewLink" interviews={[{ resumeId: resume.id }]} />
    </FormDialog>
  );
}
