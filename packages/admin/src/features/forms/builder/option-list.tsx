import {
  Button,
  Field,
  FieldError,
  IconButton,
  Row,
  Stack,
  TextInput,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus, X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';
import { errorAt } from '../../../shared';

const fewestOptions = 2;

interface OptionListProps {
  value: string[];
  errors: object | undefined;
  onChange: (options: string[]) => void;
}

export function OptionList({ value, errors, onChange }: OptionListProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const list = useRef<HTMLDivElement>(null);
  const wanted = useRef<number>(null);
  const focus = (index: number): void => list.current?.querySelectorAll('input')[index]?.focus();

  useEffect(() => {
    if (wanted.current !== null) focus(wanted.current);
    wanted.current = null;
  });

  function change(options: string[], focusAt: number): void {
    wanted.current = focusAt;
    onChange(options);
  }

  function goToNext(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (index < value.length - 1) focus(index + 1);
    else if (value[index]?.trim()) change([...value, ''], index + 1);
  }

  return (
    <Stack gap={1} ref={list}>
      {value.map((option, index) => {
        const number = format.number(index + 1);
        const label = t`Option ${number}`;
        const others = value.filter((_, at) => at !== index);
        return (
          <Row key={number} align="start" gap={1}>
            <Field hideLabel label={label} error={errorAt(errors, String(index))} css={{ flex: 1 }}>
              <TextInput
                size="sm"
                placeholder={label}
                value={option}
                onChange={(text) => onChange(value.map((each, at) => (at === index ? text : each)))}
                onKeyDown={(event) => goToNext(event, index)}
              />
            </Field>
            <IconButton
              size="sm"
              label={t`Remove option ${number}`}
              icon={<X />}
              disabled={value.length <= fewestOptions}
              onClick={() => change(others, Math.max(index - 1, 0))}
              css={{ marginInline: '$1' }}
            />
          </Row>
        );
      })}
      {errorAt(errors) && <FieldError>{errorAt(errors)}</FieldError>}
      <Button
        size="sm"
        variant="ghost"
        icon={<Plus />}
        onClick={() => change([...value, ''], value.length)}
        css={{ alignSelf: 'start' }}
      >
        {t`Add an option`}
      </Button>
    </Stack>
  );
}
