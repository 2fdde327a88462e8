import {
  isInterviewPattern,
  type PatternChannel,
  type PatternType,
  patternChannels,
  translateOptions,
  variablesOf,
} from '@jazb/core/domain';
import { SegmentedControl, Stack, TextArea, TextInput, textDirection } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormField } from '../../shared';
import { VariableButtons } from '../../shared/catalogue';

interface WordingFieldsProps {
  /** Where the channel, subject and text are in the surrounding form, such as `wording.`. */
  prefix?: string;
  /** Of the pattern. A one-off text has none. */
  type?: PatternType;
}

export function WordingFields({ prefix = '', type }: WordingFieldsProps): ReactElement {
  const { t, i18n } = useLingui();
  const form = useFormContext();
  const area = useRef<HTMLTextAreaElement | null>(null);
  const channel: PatternChannel = form.watch(`${prefix}channel`);
  // These are chosen with the interview, or with the step of a request's flow.
  const hasChannel = !isInterviewPattern(type) && type !== 'request';
  const hasSubject = hasChannel ? channel !== 'sms' : type !== 'request';
  const setText = (text: string): void =>
    form.setValue(`${prefix}text`, text, {
      shouldDirty: true,
      shouldValidate: form.formState.isSubmitted,
    });

  return (
    <Stack>
      {hasChannel && (
        <FormField
          form={form}
          name={`${prefix}channel`}
          label={t`Channel`}
          hint={
            channel === 'sms' && t`If the SMS fails, it goes by email where there is an address.`
          }
        >
          {(field) => (
            <SegmentedControl
              fullWidth
              {...field}
              options={translateOptions(patternChannels, i18n)}
            />
          )}
        </FormField>
      )}
      {hasSubject && (
        <FormField form={form} name={`${prefix}subject`} label={t`Subject`}>
          {(field) => (
            <TextInput {...field} maxLength={150} placeholder={t`The company and the job`} />
          )}
        </FormField>
      )}
      <Stack gap={2}>
        <FormField form={form} name={`${prefix}text`} label={t`Message text`} required>
          {({ ref, ...field }) => (
            <TextArea
              {...field}
              rows={5}
              // A variable's Latin name says nothing of the direction of the words around it.
              dir={textDirection(String(field.value ?? '').replace(/\{\w*\}?/g, ''))}
              ref={(element) => {
                ref(element);
                area.current = element;
              }}
            />
          )}
        </FormField>
        <VariableButtons variables={variablesOf(type)} area={area} onChange={setText} />
      </Stack>
    </Stack>
  );
}
