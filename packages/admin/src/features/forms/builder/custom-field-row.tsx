import type { CustomField } from '@jazb/core/application';
import { Field, IconButton, Inline, Row, Select, Stack, Switch, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { errorAt, errorsAt } from '../../../shared';
import { OptionList } from './option-list';
import { hasOptions, useQuestionTypes, withType } from './question-types';

interface CustomFieldRowProps {
  name: string;
  isNew: boolean;
  value: CustomField;
  errors: object | undefined;
  onChange: (field: CustomField) => void;
  onRemove: () => void;
}

export function CustomFieldRow({
  name,
  isNew,
  value,
  errors,
  onChange,
  onRemove,
}: CustomFieldRowProps): ReactElement {
  const { t } = useLingui();
  const types = useQuestionTypes();
  const question = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (!isNew) return;
    // The menu that added it hands the focus back to its own button first.
    const timer = setTimeout(() => question.current?.focus(), 50);
    return () => clearTimeout(timer);
  }, [isNew]);

  return (
    <Stack role="group" aria-label={name} gap={2} css={{ paddingBlock: '$1' }}>
      <Row align="start" gap={1}>
        <Field hideLabel label={t`Question`} error={errorAt(errors, 'label')} css={{ flex: 1 }}>
          <TextInput
            ref={question}
            placeholder={t`Write the question`}
            value={value.label}
            onChange={(label) => onChange({ ...value, label })}
          />
        </Field>
        <IconButton label={t`Remove the question`} icon={<Trash2 />} onClick={onRemove} />
      </Row>
      <Inline gap={3}>
        <Select
          size="sm"
          aria-label={t`Type of answer`}
          options={types}
          value={value.type}
          onChange={(type) => type && onChange(withType(value, type))}
          css={{ width: 160 }}
        />
        <Switch
          label={t`Required`}
          value={value.required}
          onChange={(required) => onChange({ ...value, required })}
        />
      </Inline>
      {hasOptions(value.type) && (
        <OptionList
          value={value.options}
          errors={errorsAt(errors, 'options')}
          onChange={(options) => onChange({ ...value, options })}
        />
      )}
    </Stack>
  );
}
