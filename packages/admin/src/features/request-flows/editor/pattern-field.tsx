import type { FlowStep } from '@jazb/core/contract/request-flows';
import { requestVariables, translateOptions } from '@jazb/core/domain';
import { Button, Field, Grid, Inline, Stack, TextArea, textDirection } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MessageSquareText, Plus } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { MessagePreview } from './message-preview';

interface PatternFieldProps {
  step: FlowStep;
  error: string | undefined;
  onChange: (pattern: string | null) => void;
}

export function PatternField({ step, error, onChange }: PatternFieldProps): ReactElement {
  const { t, i18n } = useLingui();
  const pattern = step.messagePattern ?? '';
  const [isOpened, setIsOpened] = useState(pattern !== '');
  const area = useRef<HTMLTextAreaElement>(null);

  function open(): void {
    flushSync(() => setIsOpened(true));
    area.current?.focus();
  }

  /** At the caret, in place of what is selected. */
  function insert(variable: string): void {
    const input = area.current;
    if (!input) return;
    input.setRangeText(`{${variable}}`, input.selectionStart, input.selectionEnd, 'end');
    input.focus();
    onChange(input.value);
  }

  // An SMS costs money, so its length is always in view.
  if (!isOpened && !step.channels.includes('sms')) {
    return (
      <Button
        size="sm"
        variant="ghost"
        icon={<MessageSquareText />}
        onClick={open}
        css={{ alignSelf: 'start' }}
      >
        {t`See or change the message`}
      </Button>
    );
  }
  // A variable's Latin name says nothing of the direction of the words around it.
  const words = pattern.replace(/\{\w*\}?/g, '');
  return (
    <Grid columns={2} gap={3} align="start">
      <Stack gap={2}>
        <Field label={t`Message pattern`} error={error}>
          <TextArea
            ref={area}
            dir={textDirection(words)}
            placeholder={t`Leave it empty for the standard message.`}
            value={pattern}
            onFocus={() => setIsOpened(true)}
            onChange={(text) => onChange(text || null)}
          />
        </Field>
        <Inline role="group" aria-label={t`Insert a variable`} gap={1}>
          {translateOptions(requestVariables, i18n).map(({ id, text }) => (
            <Button key={id} size="sm" icon={<Plus />} onClick={() => insert(id)}>
              {text}
            </Button>
          ))}
        </Inline>
      </Stack>
      <MessagePreview step={step} />
    </Grid>
  );
}
