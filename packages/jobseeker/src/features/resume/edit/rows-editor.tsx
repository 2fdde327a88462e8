import {
  checkAnswers,
  maxRecordRows,
  type Question,
  type RecordRow,
  type RecordSection,
  recordSections,
} from '@jazb/core/application';
import { labelText, limits } from '@jazb/core/domain';
import { report } from '@jazb/core/fields';
import {
  Button,
  IconButton,
  Row,
  Stack,
  styled,
  TextArea,
  TextInput,
  useNumberFormat,
} from '@jazb/ui';
import { FormField } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import * as z from 'zod/mini';
import { ChoiceField } from './choice-field';

const Entry = styled('fieldset', {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '$3',
  minWidth: 0,
  margin: 0,
  padding: '$3',
  border: '1px solid $border',
  borderRadius: '$lg',
  variants: {
    isOneLine: {
      true: {
        gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr) auto',
        gap: '$2',
        padding: 0,
        border: 0,
      },
    },
  },
});

const wholeRow = { gridColumn: '1 / -1' };

export function blankRow(section: RecordSection): RecordRow {
  return Object.fromEntries(recordSections[section].columns.map(({ key }) => [key, null]));
}

/** The server's own rules for a section's rows. */
export function rowsSchema(section: RecordSection): z.ZodMiniType<RecordRow[], RecordRow[]> {
  const question = { ...recordSections[section], key: 'rows', required: false };
  return z.custom<RecordRow[]>().check((payload) => {
    const { problems } = checkAnswers([question], { rows: payload.value });
    for (const [path, problem] of Object.entries(problems))
      report(payload, problem, path.split('.').slice(1));
  });
}

interface CellProps {
  name: string;
  column: Question;
  hint?: string;
  /** In a list of one-line rows, whose labels are shown on the first alone. */
  line?: number;
}

function Cell({ name, column, hint, line }: CellProps): ReactElement {
  const { i18n } = useLingui();
  const { digits } = useNumberFormat();
  const form = useFormContext();
  const { type, required } = column;
  const isNarrow = line !== undefined || type === 'year';
  const frame = {
    name,
    hint,
    required,
    label: labelText(column.label, i18n),
    hideLabel: Boolean(line),
    css: isNarrow
      ? undefined
      : type === 'longText' || type === 'url'
        ? wholeRow
        : { '@phone': wholeRow },
  };
  if (type === 'single') return <ChoiceField {...frame} options={column.options} />;
  return (
    <FormField form={form} {...frame}>
      {({ value, ...field }) => {
        if (type === 'longText')
          return <TextArea {...field} value={value} maxLength={limits.longText} />;
        if (type === 'year')
          return (
            <TextInput {...field} value={digits(value ?? '')} inputMode="numeric" maxLength={4} />
          );
        return (
          <TextInput {...field} value={value} {...(type === 'url' && { type, maxLength: 2000 })} />
        );
      }}
    </FormField>
  );
}

/** Edits the list at `name` in the enclosing form. */
export function RowsEditor({
  name,
  section,
}: {
  name: string;
  section: RecordSection;
}): ReactElement {
  const { t, i18n } = useLingui();
  const format = useNumberFormat();
  const { fields, append, remove, move } = useFieldArray({ name });
  const { label, columns } = recordSections[section];
  const title = labelText(label, i18n);
  const isOneLine = section === 'skills' || section === 'languages';
  const hints: Record<string, string> =
    section === 'experience' ? { endYear: t`Blank if you still work there` } : {};
  return (
    <Stack gap={isOneLine ? 2 : 3}>
      {fields.map(({ id }, index) => (
        <Entry key={id} isOneLine={isOneLine} aria-label={`${title} ${format.number(index + 1)}`}>
          {columns.map((column) => (
            <Cell
              key={column.key}
              name={`${name}.${index}.${column.key}`}
              column={column}
              hint={hints[column.key]}
              line={isOneLine ? index : undefined}
            />
          ))}
          {isOneLine ? (
            <IconButton
              icon={<Trash2 />}
              label={t`Remove`}
              css={{ marginBlockStart: index === 0 ? 28 : 0 }}
              onClick={() => remove(index)}
            />
          ) : (
            <Row justify="end" gap={1} css={wholeRow}>
              {index > 0 && (
                <Button
                  size="sm"
                  variant="ghost"
                  icon={<ArrowUp />}
                  onClick={() => move(index, index - 1)}
                >{t`Move up`}</Button>
              )}
              <Button
                size="sm"
                variant="dangerGhost"
                icon={<Trash2 />}
                onClick={() => remove(index)}
              >{t`Remove`}</Button>
            </Row>
          )}
        </Entry>
      ))}
      {fields.length < maxRecordRows && (
        <Button
          variant="soft"
          icon={<Plus />}
          css={{ alignSelf: 'start' }}
          onClick={() => append(blankRow(section))}
        >
          {t`Add to ${title}`}
        </Button>
      )}
    </Stack>
  );
}
