import { type TestQuestionType, testQuestionTypes, translateOptions } from '@jazb/core/domain';
import {
  Field,
  IconButton,
  Inline,
  NumberInput,
  Row,
  Select,
  Stack,
  Text,
  TextArea,
  textDirection,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CopyPlus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorAt, errorsAt } from '../../../shared';
import { OptionRows } from './option-rows';
import type { QuestionDraft } from './question-draft';
import { AddImageButton, ChosenImage } from './test-image';

interface QuestionCardProps {
  question: QuestionDraft;
  name: string;
  errors: object | undefined;
  isNew: boolean;
  onChange: (change: Partial<QuestionDraft>) => void;
  onCopy: () => void;
  /** Absent for the only one. */
  onRemove?: () => void;
}

export function QuestionCard({
  question,
  name,
  errors,
  isNew,
  onChange,
  onCopy,
  onRemove,
}: QuestionCardProps): ReactElement {
  const { t, i18n } = useLingui();
  const { type, title, score, image, options } = question;
  // Code or a formula on a line of its own keeps its order under a Persian question.
  const hasLatinLine = title.split('\n').some((line) => textDirection(line) === 'auto');
  const setImage = (chosen: string | null): void => onChange({ image: chosen });
  const hints: Record<TestQuestionType, string> = {
    radio: t`Tick the correct option.`,
    checkbox: t`Tick every correct option. A partly right answer earns part of the points.`,
    descriptive: t`The candidate writes an answer, and you grade it.`,
  };

  function setType(chosen: TestQuestionType): void {
    const firstCorrect = options.find(({ isCorrect }) => isCorrect);
    const single = options.map((each) => ({ ...each, isCorrect: each === firstCorrect }));
    onChange({ type: chosen, options: chosen === 'radio' ? single : options });
  }

  return (
    <Stack
      gap={3}
      role="group"
      aria-label={name}
      css={{ padding: '0 0 $2', paddingInlineEnd: '$2' }}
    >
      <Row gap={1}>
        <Text weight="bold" css={{ flex: 1 }}>
          {name}
        </Text>
        <AddImageButton name={name} onChange={setImage} />
        <IconButton label={t`Make a copy of ${name}`} icon={<CopyPlus />} onClick={onCopy} />
        <IconButton
          label={t`Delete ${name}`}
          icon={<Trash2 />}
          disabled={!onRemove}
          onClick={onRemove}
        />
      </Row>
      <Field hideLabel label={t`Question title`} error={errorAt(errors, 'title')}>
        <TextArea
          rows={2}
          autoFocus={isNew}
          placeholder={t`Question title`}
          value={title}
          css={hasLatinLine ? { unicodeBidi: 'plaintext' } : undefined}
          onChange={(typed) => onChange({ title: typed })}
        />
      </Field>
      <ChosenImage name={name} image={image} onChange={setImage} />
      <Inline gap={3} css={{ alignItems: 'start' }}>
        <Field
          label={t`Question type`}
          hint={hints[type]}
          error={errorAt(errors, 'type')}
          css={{ flex: '1 1 150px' }}
        >
          <Select
            value={type}
            onChange={(chosen) => setType(chosen ?? type)}
            options={translateOptions(testQuestionTypes, i18n)}
          />
        </Field>
        <Field label={t`Points`} error={errorAt(errors, 'score')} css={{ width: 80 }}>
          <NumberInput value={score} onChange={(typed) => onChange({ score: typed })} />
        </Field>
      </Inline>
      {type !== 'descriptive' && (
        <OptionRows
          options={options}
          hasOneAnswer={type === 'radio'}
          errors={errorsAt(errors, 'options')}
          onChange={(changed) => onChange({ options: changed })}
        />
      )}
    </Stack>
  );
}
