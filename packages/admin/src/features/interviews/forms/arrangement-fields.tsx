// What the forms of an interview and of a scheduling link both ask.
import type { InputOf } from '@jazb/core/contract';
import type { Interview } from '@jazb/core/contract/interview-shapes';
import type { createInterview } from '@jazb/core/contract/interviews';
import type { Resume } from '@jazb/core/contract/resumes';
import { Grid, Select, TextArea, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormField, session, useProfile } from '../../../shared';
import { ColleagueMultiSelect } from '../../../shared/catalogue';
import { useWording } from '../use-wording';
import { ChannelField, usualChannel } from './channel-field';

interface Arrangement extends Pick<Interview, 'minutes' | 'channel'> {
  interviewerIds: number[];
  place: string;
  meetingUrl: string;
  note: string;
}

const usualMinutes = [15, 20, 30, 45, 60, 90, 120, 180, 240];

const [lastPlace, lastMinutes] = ['interviewPlace', 'interviewMinutes'];

/** Interviews come in runs, so the next one starts with this one's place and length. */
export function keepArrangement({
  place,
  minutes,
}: Pick<InputOf<typeof createInterview>, 'place' | 'minutes'>): void {
  if (place) session.remember(lastPlace, place);
  session.remember(lastMinutes, String(minutes));
}

function useUsualPlace(): string | null {
  const { address } = useProfile().company;
  return session.recall(lastPlace) ?? address;
}

export function useArrangement(resume: Resume, interview?: Interview): Arrangement {
  const { user } = useProfile();
  const usualPlace = useUsualPlace();
  return {
    interviewerIds: interview?.interviewers.map(({ id }) => id) ?? [user.userId],
    minutes: interview?.minutes ?? (Number(session.recall(lastMinutes)) || 60),
    place: (interview ? interview.place : usualPlace) ?? '',
    meetingUrl: interview?.meetingUrl ?? '',
    note: interview?.note ?? '',
    channel: interview ? interview.channel : usualChannel(resume),
  };
}

export function PanelFields(): ReactElement {
  const { t } = useLingui();
  const wording = useWording();
  const form = useFormContext<Arrangement>();
  const lengths = [...new Set([...usualMinutes, form.getValues('minutes')])].sort((a, b) => a - b);
  return (
    <Grid align="start" css={{ '@sm': { gridTemplateColumns: 'minmax(0, 1fr) 140px' } }}>
      <FormField
        form={form}
        name="interviewerIds"
        label={t`Interviewers`}
        hint={t`They can open this resume, even from outside the job's team.`}
        required
      >
        {(field) => <ColleagueMultiSelect {...field} only={({ canInterview }) => canInterview} />}
      </FormField>
      <FormField form={form} name="minutes" label={t`Duration`} required>
        {(field) => (
          <Select {...field} options={lengths.map((id) => ({ id, text: wording.minutes(id) }))} />
        )}
      </FormField>
    </Grid>
  );
}

export function VenueFields({ resume, hint }: { resume: Resume; hint?: string }): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<Arrangement>();
  const usualPlace = useUsualPlace();

  function changeMeetingUrl(meetingUrl: string): void {
    const before = form.getValues();
    // The usual place was only a guess, and would send an online candidate to the door.
    if (!before.meetingUrl && before.place === usualPlace) form.setValue('place', '');
    form.setValue('meetingUrl', meetingUrl, { shouldDirty: true });
    if (form.formState.isSubmitted) void form.trigger(['place', 'meetingUrl']);
  }

  return (
    <>
      <Grid columns={2} align="start">
        <FormField form={form} name="place" label={t`Place`}>
          {(field) => <TextInput {...field} />}
        </FormField>
        <FormField form={form} name="meetingUrl" label={t`Online meeting link`}>
          {(field) => (
            <TextInput {...field} dir="ltr" inputMode="url" onChange={changeMeetingUrl} />
          )}
        </FormField>
      </Grid>
      <Grid columns={2} align="start">
        <FormField
          form={form}
          name="note"
          label={t`Note for the interviewers`}
          hint={t`The candidate never sees it.`}
        >
          {(field) => <TextArea {...field} rows={2} />}
        </FormField>
        <ChannelField hasEmail={resume.email !== null} hint={hint} />
      </Grid>
    </>
  );
}
