import type { OutputOf } from '@jazb/core/contract/operation';
import {
  createTag,
  listTags,
  type TagColour,
  tagColours,
  updateTag,
} from '@jazb/core/contract/tags';
import { RadioGroup, Row, Text, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField } from '../../shared';
import { type EntryDialogProps, FormDialog, useCatalogueForm } from '../../shared/catalogue';
import { TagBadge } from './tag-badge';

type Tag = OutputOf<typeof listTags>['data'][number];

export function TagDialog({ entry, onClose }: EntryDialogProps<Tag>): ReactElement {
  const { t } = useLingui();
  const form = useCatalogueForm({
    list: listTags,
    create: createTag,
    update: updateTag,
    id: entry?.id,
    defaultValues: { name: entry?.name ?? '', colour: entry?.colour ?? 'teal' },
    onSaved: onClose,
  });
  const colourNames: Record<TagColour, string> = {
    grey: t`Grey`,
    teal: t`Teal`,
    blue: t`Blue`,
    green: t`Green`,
    amber: t`Amber`,
    red: t`Red`,
  };
  const { name, colour } = form.watch();

  return (
    <FormDialog
      size="sm"
      form={form}
      title={entry ? t`Edit the tag` : t`New tag`}
      onClose={onClose}
    >
      <FormField form={form} name="name" label={t`Tag name`} required>
        {(field) => <TextInput {...field} maxLength={40} />}
      </FormField>
      <FormField form={form} name="colour" label={t`Colour`}>
        {(field) => (
          <RadioGroup
            inline
            {...field}
            options={tagColours.map((id) => ({ id, text: colourNames[id] }))}
          />
        )}
      </FormField>
      <Row>
        <Text size="sm" tone="muted">{t`Preview`}</Text>
        <TagBadge name={name.trim() || t`Tag`} colour={colour} />
      </Row>
    </FormDialog>
  );
}
