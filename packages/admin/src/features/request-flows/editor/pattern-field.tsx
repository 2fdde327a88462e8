import type { FlowStep } from '@jazb/core/contract/request-flows';
import { requestVariables } from '@jazb/core/domain';
import { Button, Field, Grid, Stack, TextArea, textDirection } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MessageSquareText } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { VariableButtons } from '../../../shared/catalogue';
import { MessagePreview } from './message-preview';

interface PatternFieldProps {
  step: FlowStep;
  error: string | undefined;
  onChange: (pattern: string | null) => void;
}

export function PatternField({ step, error, onChange }: PatternFieldProps): ReactElement {
  const { t } = useLingui();
  const pattern = step.messagePattern ?? '';
  const [isOpened, setIsOpened] = useState(pattern !== '');
  const area = useRef<HTMLTextAreaElement>(null);

  function open(): void {
    flushSync(() => setIsOpened(true));
    area.current?.focus();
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
        <VariableButtons variables={requestVariables} area={area} onChange={onChange} />
      </Stack>
      <MessagePreview step={step} />
    </Grid>
  );
}
