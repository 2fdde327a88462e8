import {
  addNote,
  listNotes,
  listResumeReaders,
  type Note,
  updateNote,
} from '@jazb/core/contract/notes';
import { type CallOutcome, callOutcomes, translateOptions } from '@jazb/core/domain';
import { Button, Menu, MenuItem, MenuLabel, Row } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Phone } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { Form, FormFailure, FormField, SubmitButton, useOperation, useProfile } from '../../shared';
import { revalidateResumes, useDraftForm } from '../../shared/review';
import { MentionArea, mentionedIn } from './mention-area';

interface NoteFormProps {
  resumeId: number;
  /** The note to edit. Without one, it adds notes. */
  note?: Note;
  onDone?: () => void;
  /** It takes the focus each time that this grows. */
  focusRequests?: number;
}

export function NoteForm({ resumeId, note, onDone, focusRequests }: NoteFormProps): ReactElement {
  const { t, i18n } = useLingui();
  const { userId } = useProfile().user;
  const area = useRef<HTMLTextAreaElement>(null);
  const { data } = useOperation(listResumeReaders, { id: resumeId });
  const readers = data ? [...data.data, ...data.interviewers] : [];
  const operation = note ? updateNote : addNote;
  const form = useDraftForm(`note.${userId}.${resumeId}.${note?.id}`, {
    schema: operation.input,
    defaultValues: {
      id: note?.id ?? resumeId,
      text: note?.text ?? '',
      callOutcome: note?.callOutcome,
    },
    async onSubmit(values, send) {
      const known = [...readers, ...(note?.mentions ?? [])];
      await send(operation, { ...values, mentionIds: mentionedIn(values.text ?? '', known) });
      await revalidateResumes(listNotes);
      onDone?.();
    },
  });
  useEffect(() => {
    if (focusRequests) area.current?.focus();
  }, [focusRequests]);

  async function logCall(callOutcome: CallOutcome): Promise<void> {
    form.setValue('callOutcome', callOutcome);
    await form.submit();
    // If it failed, the text that stays must not go as a call next time.
    if (form.getValues('callOutcome')) form.setValue('callOutcome', null);
  }

  return (
    <Form form={form} gap={2}>
      <FormField form={form} name="text" label={t`Note`} hideLabel>
        {({ value, onChange }) => (
          <MentionArea
            rows={2}
            value={value}
            onChange={onChange}
            area={area}
            readers={readers.filter(({ id }) => id !== userId)}
            placeholder={t`Write a note. Type @ to mention a colleague.`}
            onSend={() => form.formState.isSubmitting || form.submit()}
          />
        )}
      </FormField>
      <FormFailure form={form} />
      <Row justify="end">
        {note ? (
          <Button
            size="sm"
            onClick={() => {
              form.discard();
              onDone?.();
            }}
          >{t`Cancel`}</Button>
        ) : (
          <Menu trigger={<Button size="sm" icon={<Phone />}>{t`Log a call`}</Button>}>
            <MenuLabel>{t`Call outcome`}</MenuLabel>
            {translateOptions(callOutcomes, i18n).map(({ id, text }) => (
              <MenuItem key={id} onSelect={() => logCall(id)}>
                {text}
              </MenuItem>
            ))}
          </Menu>
        )}
        <SubmitButton form={form} size="sm">
          {note ? t`Save` : t`Add the note`}
        </SubmitButton>
      </Row>
    </Form>
  );
}
