import {
  alwaysRequiredFields,
  type FieldMode,
  type FormField,
  type StandardField,
  sensitiveFields,
  standardQuestions,
} from '@jazb/core/application';
import { labelText } from '@jazb/core/domain';
import { Inline, type Option, Row, SegmentedControl, SortableList, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { withEveryField } from './with-every-field';

const locked: readonly StandardField[] = alwaysRequiredFields;
const sensitive: readonly StandardField[] = sensitiveFields;

interface StandardFieldsProps {
  value: FormField[];
  onChange: (fields: FormField[]) => void;
}

export function StandardFields({ value, onChange }: StandardFieldsProps): ReactElement {
  const { t, i18n } = useLingui();
  const fields = withEveryField(value);
  const nameOf = ({ key }: FormField): string => labelText(standardQuestions[key].label, i18n);
  const modes: Option<FieldMode>[] = [
    { id: 'off', text: t({ message: 'Off', context: 'form field' }) },
    { id: 'optional', text: t`Optional` },
    { id: 'required', text: t`Required` },
  ];

  function noteOn({ key, mode }: FormField): string | undefined {
    if (mode === 'off') return undefined;
    if (sensitive.includes(key)) return t`Shown only to members who may see sensitive details`;
    return key === 'militaryServiceStatusId' ? t`Skipped when the gender is female` : undefined;
  }

  function setMode(key: StandardField, mode: FieldMode): void {
    onChange(fields.map((field) => (field.key === key ? { key, mode } : field)));
  }

  return (
    <SortableList
      aria-label={t`Standard fields`}
      value={fields}
      onChange={onChange}
      nameOf={nameOf}
      renderItem={(field) => (
        <Inline justify="between" css={{ minHeight: '$controlMd', rowGap: 0 }}>
          <Stack gap={0} css={{ flex: '1 1 56px' }}>
            <Text tone={field.mode === 'off' ? 'faint' : 'default'}>{nameOf(field)}</Text>
            {noteOn(field) && (
              <Text size="xs" tone="faint" css={{ '@phone': { display: 'none' } }}>
                {noteOn(field)}
              </Text>
            )}
          </Stack>
          {locked.includes(field.key) ? (
            <Row gap={1} css={{ color: '$textFaint', fontSize: '$sm' }}>
              <Lock size={13} /> {t`Always required`}
            </Row>
          ) : (
            <SegmentedControl
              size="sm"
              aria-label={nameOf(field)}
              options={modes}
              value={field.mode}
              onChange={(mode) => setMode(field.key, mode)}
            />
          )}
        </Inline>
      )}
    />
  );
}
