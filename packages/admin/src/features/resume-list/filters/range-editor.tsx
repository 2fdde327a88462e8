import {
  Button,
  DatePicker,
  Field,
  FieldError,
  NumberInput,
  Row,
  Stack,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type FormEvent, type ReactElement, useState } from 'react';

/** A number, or a date as `YYYY-MM-DD`. */
export type Bound = number | string | null;

export interface RangeEditorProps {
  kind: 'number' | 'date';
  bounds: [Bound, Bound];
  max?: number;
  decimals?: number;
  onApply: (from: Bound, to: Bound) => void;
}

export function RangeEditor({
  kind,
  bounds,
  max = Number.POSITIVE_INFINITY,
  decimals,
  onApply,
}: RangeEditorProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [from, setFrom] = useState(bounds[0]);
  const [to, setTo] = useState(bounds[1]);
  const [problem, setProblem] = useState<string>();

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (Number(from) > max || Number(to) > max) {
      const most = format.number(max);
      setProblem(t`Enter a number up to ${most}`);
    } else if (from !== null && to !== null && from > to) {
      setProblem(t`The start of the range is past its end`);
    } else onApply(from, to);
  }

  const input = (label: string, value: Bound, onChange: (value: Bound) => void): ReactElement => (
    <Field label={label}>
      {kind === 'date' ? (
        <DatePicker value={value as string | null} onChange={onChange} />
      ) : (
        <NumberInput value={value as number | null} onChange={onChange} decimals={decimals} />
      )}
    </Field>
  );
  const Pair = kind === 'date' ? Stack : Row;
  return (
    <Stack as="form" noValidate gap={3} css={{ padding: '$3' }} onSubmit={submit}>
      <Pair gap={2} align="stretch">
        {input(t({ message: 'From', context: 'range' }), from, setFrom)}
        {input(t({ message: 'To', context: 'range' }), to, setTo)}
      </Pair>
      {problem && <FieldError>{problem}</FieldError>}
      <Button type="submit" variant="primary">{t`Apply the filter`}</Button>
    </Stack>
  );
}
