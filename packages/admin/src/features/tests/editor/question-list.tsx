import { testLimits } from '@jazb/core/contract/tests';
import {
  Button,
  FieldError,
  Row,
  SortableList,
  Stack,
  Text,
  toast,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { errorAt, errorsAt } from '../../../shared';
import { QuestionCard } from './question-card';
import { draftOf, type QuestionDraft, replaced } from './question-draft';

type Values = { questions: QuestionDraft[] };

export function QuestionList(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { getValues } = useFormContext<Values>();
  const { field, fieldState } = useController<Values, 'questions'>({ name: 'questions' });
  const { value: questions, onChange } = field;
  const [addedKey, setAddedKey] = useState<string>();
  const total = format.number(questions.reduce((sum, { score }) => sum + (score ?? 0), 0));

  function insert(question: QuestionDraft, index: number): void {
    const now = getValues('questions');
    onChange([...now.slice(0, index), question, ...now.slice(index)]);
    setAddedKey(question.key);
  }

  function nameOf(_question: QuestionDraft, index: number): string {
    const number = format.number(index + 1);
    return t`Question ${number}`;
  }

  function remove(question: QuestionDraft, index: number): void {
    onChange(questions.filter(({ key }) => key !== question.key));
    toast.info(t`The question was removed`, {
      action: {
        label: t({ message: 'Undo', context: 'a move' }),
        onClick: () => insert(question, index),
      },
    });
  }

  return (
    <Stack gap={3}>
      <SortableList
        aria-label={t`Questions`}
        value={questions}
        onChange={onChange}
        nameOf={nameOf}
        renderItem={(question, index) => (
          <QuestionCard
            question={question}
            name={nameOf(question, index)}
            errors={errorsAt(fieldState.error, index)}
            isNew={question.key === addedKey}
            onChange={(change) => onChange(replaced(questions, question.key, change))}
            onCopy={() => insert(draftOf(question), index + 1)}
            onRemove={questions.length > 1 ? () => remove(question, index) : undefined}
          />
        )}
      />
      {errorAt(fieldState.error) && <FieldError>{errorAt(fieldState.error)}</FieldError>}
      <Row justify="between">
        <Button
          icon={<Plus />}
          disabled={questions.length >= testLimits.questions}
          onClick={() => insert(draftOf(), questions.length)}
        >
          {t`Add a question`}
        </Button>
        <Text size="sm" tone="muted">{t`Points in all: ${total}`}</Text>
      </Row>
    </Stack>
  );
}
