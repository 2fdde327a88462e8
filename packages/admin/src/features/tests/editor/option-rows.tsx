import { testLimits } from '@jazb/core/contract/tests';
import {
  Button,
  Checkbox,
  Field,
  IconButton,
  Row,
  Stack,
  TextInput,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus, X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { errorAt } from '../../../shared';
import { newOption, type OptionDraft, replaced } from './question-draft';
import { AddImageButton, ChosenImage } from './test-image';

interface OptionRowsProps {
  options: OptionDraft[];
  hasOneAnswer: boolean;
  errors: object | undefined;
  onChange: (options: OptionDraft[]) => void;
}

export function OptionRows({
  options,
  hasOneAnswer,
  errors,
  onChange,
}: OptionRowsProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [addedKey, setAddedKey] = useState<string>();
  const isFull = options.length >= testLimits.options;

  function add(): void {
    const option = newOption();
    onChange([...options, option]);
    setAddedKey(option.key);
  }

  function mark(key: string, isCorrect: boolean): void {
    const others = hasOneAnswer ? options.map((each) => ({ ...each, isCorrect: false })) : options;
    onChange(replaced(others, key, { isCorrect }));
  }

  /** Options are typed line after line, so Enter goes to the next rather than saving. */
  function goToNext(event: KeyboardEvent<HTMLElement>, index: number): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const inputs = event.currentTarget
      .closest('[role=group]')
      ?.querySelectorAll<HTMLElement>('input[data-option]');
    if (index < options.length - 1) inputs?.[index + 1]?.focus();
    else if (!isFull) add();
  }

  return (
    <Stack gap={1} role="group" aria-label={t`Options`}>
      {options.map(({ key, text, image, isCorrect }, index) => {
        const number = format.number(index + 1);
        const name = t`Option ${number}`;
        const setImage = (chosen: string | null): void =>
          onChange(replaced(options, key, { image: chosen }));
        return (
          <Row key={key} align="start" gap={1}>
            <Row css={{ height: '$controlMd', paddingInline: '$1' }}>
              <Checkbox
                aria-label={t`${name} is correct`}
                value={isCorrect}
                onChange={(is) => mark(key, is)}
              />
            </Row>
            <Stack grow gap={1}>
              <Field hideLabel label={name} error={errorAt(errors, `${index}.text`)}>
                <TextInput
                  data-option
                  autoFocus={key === addedKey}
                  placeholder={name}
                  maxLength={500}
                  value={text ?? ''}
                  onChange={(typed) => onChange(replaced(options, key, { text: typed }))}
                  onKeyDown={(event) => goToNext(event, index)}
                />
              </Field>
              <ChosenImage name={name} image={image} onChange={setImage} />
            </Stack>
            <AddImageButton name={name} onChange={setImage} />
            <IconButton
              label={t`Remove option ${number}`}
              icon={<X />}
              disabled={options.length <= 2}
              onClick={() => onChange(options.filter((each) => each.key !== key))}
            />
          </Row>
        );
      })}
      <Button
        size="sm"
        variant="ghost"
        icon={<Plus />}
        disabled={isFull}
        onClick={add}
        css={{ alignSelf: 'start' }}
      >
        {t`Add an option`}
      </Button>
    </Stack>
  );
}
