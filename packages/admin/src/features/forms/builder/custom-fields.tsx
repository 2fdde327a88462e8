import { type CustomField, type CustomFieldType, newCustomFieldKey } from '@jazb/core/application';
import { Button, FieldError, Menu, MenuItem, SortableList, Stack, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { errorAt, errorsAt } from '../../../shared';
import { CustomFieldRow } from './custom-field-row';
import { useQuestionTypes, withType } from './question-types';

interface CustomFieldsProps {
  value: CustomField[];
  onChange: (fields: CustomField[]) => void;
  errors: object | undefined;
}

export function CustomFields({ value, onChange, errors }: CustomFieldsProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const types = useQuestionTypes();
  const addButton = useRef<HTMLButtonElement>(null);
  const [addedKey, setAddedKey] = useState<string>();

  function nameOf({ label }: CustomField, index: number): string {
    const number = format.number(index + 1);
    return label.trim() || t`Question ${number}`;
  }

  function add(type: CustomFieldType): void {
    const key = newCustomFieldKey();
    const blank: CustomField = { key, label: '', type: 'text', required: false, options: [] };
    onChange([...value, withType(blank, type)]);
    setAddedKey(key);
  }

  function remove(field: CustomField): void {
    onChange(value.filter((each) => each !== field));
    addButton.current?.focus();
  }

  return (
    <Stack gap={3}>
      {value.length > 0 && (
        <SortableList
          aria-label={t`Your own questions`}
          value={value}
          onChange={onChange}
          nameOf={nameOf}
          renderItem={(field, index) => (
            <CustomFieldRow
              name={nameOf(field, index)}
              isNew={field.key === addedKey}
              value={field}
              errors={errorsAt(errors, index)}
              onChange={(next) => onChange(value.map((each) => (each === field ? next : each)))}
              onRemove={() => remove(field)}
            />
          )}
        />
      )}
      {errorAt(errors) && <FieldError>{errorAt(errors)}</FieldError>}
      <Menu
        align="start"
        trigger={
          <Button ref={addButton} icon={<Plus />} css={{ alignSelf: 'start' }}>
            {t`Add a question`}
          </Button>
        }
      >
        {types.map(({ id, text, icon }) => (
          <MenuItem key={id} icon={icon} onSelect={() => add(id)}>
            {text}
          </MenuItem>
        ))}
      </Menu>
    </Stack>
  );
}
