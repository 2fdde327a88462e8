import { countSmsParts } from '@jazb/core';
import {
  createMessagePattern,
  listMessagePatterns,
  type MessagePattern,
  updateMessagePattern,
} from '@jazb/core/contract/message-patterns';
import {
  isInterviewPattern,
  type PatternType,
  patternTypes,
  translateOptions,
} from '@jazb/core/domain';
import { Grid, Select, Stack, Text, TextInput, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField } from '../../shared';
import { type EntryDialogProps, FormDialog, useCatalogueForm } from '../../shared/catalogue';
import { MessageBubble, WordingFields } from '../messages';
import { useSample } from './use-sample';

interface PreviewProps {
  type: PatternType;
  channel: unknown;
  subject?: string | null;
  text: string;
}

function Preview({ type, channel, subject, text }: PreviewProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const { fill, partPrice } = useSample();
  const isForRequest = type === 'request';
  const filled = fill(text, type).trim();
  const parts = countSmsParts(filled);
  const cost = format.rials(parts * (partPrice ?? 0));
  const length = t`${plural(parts, { one: '# SMS part', other: '# SMS parts' })}`;
  return (
    <Stack as="figure" gap={1}>
      <Text as="figcaption" size="sm" weight="medium">{t`Preview, with sample values`}</Text>
      <MessageBubble
        subject={channel === 'sms' || isForRequest ? null : fill(subject ?? '')}
        text={filled || t`The message appears here as you write it.`}
      />
      {(channel !== 'email' || isForRequest) && parts > 0 && (
        <Text size="sm" tone="muted">
          {partPrice && !isForRequest ? t`${length}, about ${cost} for each candidate` : length}
        </Text>
      )}
    </Stack>
  );
}

interface PatternDialogProps extends EntryDialogProps<MessagePattern> {
  /** For a new pattern that is added where it is needed, whose type is then settled. */
  start?: Pick<MessagePattern, 'type' | 'text'>;
  onSaved?: (id: number) => void;
}

export function PatternDialog({
  entry,
  start,
  onClose,
  onSaved,
}: PatternDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const form = useCatalogueForm({
    list: listMessagePatterns,
    create: createMessagePattern,
    update: updateMessagePattern,
    id: entry?.id,
    defaultValues: {
      name: entry?.name ?? '',
      type: (entry ?? start)?.type ?? 'general',
      channel: entry?.channel ?? 'sms',
      subject: entry?.subject ?? '',
      text: (entry ?? start)?.text ?? '',
    },
    onSaved(id) {
      onSaved?.(id);
      onClose();
    },
  });
  const values = form.watch();
  const type = values.type as PatternType;
  const types = patternTypes.filter(
    ({ id }) => !entry || (id === 'request') === (entry.type === 'request'),
  );
  const uses: Record<PatternType, string> = {
    general: t`Sent by hand, or by a rule.`,
    welcome: t`Sent by itself to everyone who applies.`,
    rejection: t`Offered when you reject a resume.`,
    test: t`Needs the test's title, deadline and link.`,
    interviewSet: t`Opens every invitation. The place and the meeting link follow it.`,
    interviewChanged: t`Sent when an interview moves. The reason and the place follow it.`,
    interviewCancelled: t`Sent when an interview is cancelled. The reason follows it.`,
    interviewReminder: t`Sent the day before. The place and the meeting link follow it.`,
    interviewLink: t`The link on which the candidate picks a time follows it.`,
    request: t`Sent to the approvers of a step in a request flow.`,
  };

  return (
    <FormDialog
      size="lg"
      form={form}
      title={entry ? t`Edit the pattern` : t`New pattern`}
      onClose={onClose}
    >
      <Grid columns={2} align="start">
        <FormField form={form} name="name" label={t`Pattern name`} required>
          {(field) => <TextInput {...field} />}
        </FormField>
        <FormField form={form} name="type" label={t`Type`} hint={uses[type]}>
          {(field) => (
            <Select {...field} disabled={Boolean(start)} options={translateOptions(types, i18n)} />
          )}
        </FormField>
        <WordingFields type={type} />
        <Preview {...values} type={type} {...(isInterviewPattern(type) && { channel: 'both' })} />
      </Grid>
    </FormDialog>
  );
}
