import { listMessagePatterns } from '@jazb/core/contract/message-patterns';
import type { FlowStep } from '@jazb/core/contract/request-flows';
import { Box, Field, Grid, IconButton, Row, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCan } from '../../../shared';
import { optionOf, useChoices } from '../../../shared/catalogue';
import { PatternDialog } from '../../message-patterns';
import { MessagePreview } from './message-preview';

interface PatternFieldProps {
  step: FlowStep;
  error: string | undefined;
  onChange: (wording: Pick<FlowStep, 'patternId' | 'messagePattern'>) => void;
}

const [standardId, ownId] = [0, -1];

export function PatternField({ step, error, onChange }: PatternFieldProps): ReactElement {
  const { t } = useLingui();
  const [isAdding, setAdding] = useState(false);
  // A step that came with a text of its own can go back to it until the flow is saved.
  const [ownText] = useState(step.messagePattern);
  const patterns = useChoices(listMessagePatterns).choices.filter(({ type }) => type === 'request');
  const text = patterns.find(({ id }) => id === step.patternId)?.text ?? step.messagePattern;

  function choose(id: number | null): void {
    const isOwn = id === ownId;
    onChange({ patternId: (!isOwn && id) || null, messagePattern: isOwn ? ownText : null });
  }

  return (
    <Grid columns={2} gap={3} align="start">
      <Field label={t`Message pattern`} error={error}>
        <Row gap={1}>
          <Box grow>
            <Select
              options={[
                { id: standardId, text: t`The standard text` },
                ...(ownText ? [{ id: ownId, text: t`This step's own text` }] : []),
                ...patterns.map(optionOf),
              ]}
              value={step.patternId ?? (step.messagePattern ? ownId : standardId)}
              onChange={choose}
            />
          </Box>
          {useCan('patterns.manage') && (
            <IconButton label={t`New pattern`} icon={<Plus />} onClick={() => setAdding(true)} />
          )}
        </Row>
      </Field>
      <MessagePreview step={step} pattern={text} />
      {isAdding && (
        <PatternDialog
          start={{ type: 'request', text: text ?? '' }}
          onSaved={choose}
          onClose={() => setAdding(false)}
        />
      )}
    </Grid>
  );
}
