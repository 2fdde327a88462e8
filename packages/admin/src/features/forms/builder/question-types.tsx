import { type CustomField, type CustomFieldType, customFieldTypes } from '@jazb/core/application';
import type { Option } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  Calendar,
  CircleDot,
  Hash,
  ListChecks,
  Paperclip,
  TextAlignStart,
  Type,
} from 'lucide-react';

export function hasOptions(type: CustomFieldType): boolean {
  return type === 'single' || type === 'multiple';
}

/** A choice keeps its options or starts with two blank ones; any other type has none. */
export function withType(field: CustomField, type: CustomFieldType): CustomField {
  const options = hasOptions(field.type) ? field.options : ['', ''];
  return { ...field, type, options: hasOptions(type) ? options : [] };
}

export function useQuestionTypes(): Option<CustomFieldType>[] {
  const { t } = useLingui();
  const looks: Record<CustomFieldType, Omit<Option, 'id'>> = {
    text: { text: t`Short text`, icon: <Type /> },
    longText: { text: t`Long text`, icon: <TextAlignStart /> },
    number: { text: t`Number`, icon: <Hash /> },
    single: { text: t`Single choice`, icon: <CircleDot /> },
    multiple: { text: t`Multiple choice`, icon: <ListChecks /> },
    date: { text: t`Date`, icon: <Calendar /> },
    file: { text: t`File`, icon: <Paperclip /> },
  };
  return customFieldTypes.map((id) => ({ id, ...looks[id] }));
}
