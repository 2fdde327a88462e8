import type { BulkResult } from '@jazb/core/contract/bulk';
import {
  getMessaging,
  listMessages,
  previewMessages,
  sendMessages,
} from '@jazb/core/contract/messages';
import type { InputOf } from '@jazb/core/contract/operation';
import { SegmentedControl, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useRef, useState } from 'react';
import { FormField, revalidate, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { SendingSummary } from './sending-summary';
import { usePatternOptions } from './use-pattern-options';
import { type SendingInput, usePreview } from './use-preview';
import { WordingFields } from './wording-fields';

interface SendDialogProps {
  selection: SendingInput['selection'];
  /** The candidate's name, or their number in words. */
  subject: string;
  onSent: (result: BulkResult & { message: string }) => void;
  onClose: () => void;
}

function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function SendDialog({ selection, subject, onSent, onClose }: SendDialogProps): ReactElement {
  const { t } = useLingui();
  const patterns = usePatternOptions(['general', 'rejection', 'welcome']);
  // Pressing Send again after a lost answer must not send again.
  const [key] = useState(newKey);
  const form = useOperationForm<InputOf<typeof sendMessages>>({
    schema: sendMessages.input,
    defaultValues: { selection, key, patternId: null, wording: null },
    async onSubmit(values, send) {
      const result = await send(sendMessages, values);
      revalidate(listMessages, getMessaging);
      onClose();
      onSent(result);
    },
  });
  const { patternId, wording } = form.watch();
  const preview = usePreview(previewMessages, { selection, patternId, wording });
  const draft = useRef<SendingInput['wording']>({ channel: 'sms', subject: '', text: '' });

  function switchTo(mode: string): void {
    if (wording) draft.current = { ...wording };
    form.setValue('wording', mode === 'text' ? draft.current : null);
    form.clearErrors();
  }

  const isReady = preview.isCurrent && preview.data?.missing === 0 && preview.data.doneCount > 0;
  const isValid = sendMessages.input.safeParse(form.getValues()).success;
  return (
    <FormDialog
      form={form}
      title={t`Message ${subject}`}
      submitLabel={t`Send`}
      // What is not valid may be submitted, so that the form can say what is wrong with it.
      submitDisabled={isValid && !isReady}
      onClose={onClose}
    >
      <SegmentedControl
        fullWidth
        aria-label={t`Message text`}
        value={wording ? 'text' : 'pattern'}
        onChange={switchTo}
        options={[
          { id: 'pattern', text: t`From a pattern` },
          { id: 'text', text: t`One-off text` },
        ]}
      />
      {wording ? (
        <WordingFields prefix="wording." />
      ) : (
        <FormField form={form} name="patternId" label={t`Message pattern`} required>
          {(field) => (
            <Select {...field} value={Number(field.value) || null} options={patterns ?? []} />
          )}
        </FormField>
      )}
      <SendingSummary
        preview={preview}
        whenShort={t`Charge it, choose fewer people, or send an email instead.`}
      />
    </FormDialog>
  );
}
