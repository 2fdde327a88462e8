import {
  Button,
  Field,
  FieldError,
  IconButton,
  Row,
  SortableList,
  Stack,
  TextInput,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useController } from 'react-hook-form';
import { errorAt } from '../../shared';

export interface ItemDraft {
  key: string;
  text: string;
}

let drafted = 0;

export function draftOf({ text }: { text: string }): ItemDraft {
  return { key: String(++drafted), text };
}

export function ChecklistItems(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { field, fieldState } = useController<{ items: ItemDraft[] }, 'items'>({ name: 'items' });
  const { value: items, onChange } = field;
  const [addedKey, setAddedKey] = useState<string>();

  function addAt(index: number): void {
    const item = draftOf({ text: '' });
    onChange([...items.slice(0, index), item, ...items.slice(index)]);
    setAddedKey(item.key);
  }

  function nameOf(_item: ItemDraft, index: number): string {
    const position = format.number(index + 1);
    return t`Item ${position}`;
  }

  return (
    <Stack gap={3}>
      <SortableList
        aria-label={t`Items`}
        value={items}
        onChange={onChange}
        nameOf={nameOf}
        renderItem={(item, index) => (
          <Row align="start" gap={1} css={{ paddingBlock: 2 }}>
            <Field
              hideLabel
              label={nameOf(item, index)}
              error={errorAt(fieldState.error, `${index}.text`)}
              css={{ flex: 1 }}
            >
              <TextInput
                autoFocus={item.key === addedKey}
                value={item.text}
                onChange={(text) =>
                  onChange(items.map((each) => (each === item ? { ...item, text } : each)))
                }
                onKeyDown={(event) => {
                  if (event.key !== 'Enter') return;
                  // A list is typed line after line, so Enter starts the next one rather than saving.
                  event.preventDefault();
                  if (item.text.trim()) addAt(index + 1);
                }}
              />
            </Field>
            <IconButton
              label={t`Remove the item`}
              icon={<Trash2 />}
              disabled={items.length === 1}
              onClick={() => onChange(items.filter((each) => each !== item))}
            />
          </Row>
        )}
      />
      {errorAt(fieldState.error) && <FieldError>{errorAt(fieldState.error)}</FieldError>}
      <Button icon={<Plus />} onClick={() => addAt(items.length)} css={{ alignSelf: 'start' }}>
        {t`Add an item`}
      </Button>
    </Stack>
  );
}
