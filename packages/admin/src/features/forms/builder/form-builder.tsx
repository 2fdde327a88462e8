import type { ApplicationForm } from '@jazb/core/application';
import { Card, CardHeader } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { CustomFields } from './custom-fields';
import { StandardFields } from './standard-fields';

/** Edits the `fields` and `customFields` of the `Form` around it. */
export function FormBuilder(): ReactElement {
  const { t } = useLingui();
  const standard = useController<ApplicationForm, 'fields'>({ name: 'fields' });
  const custom = useController<ApplicationForm, 'customFields'>({ name: 'customFields' });
  return (
    <>
      <Card as="section">
        <CardHeader
          title={t`Standard fields`}
          description={t`The shorter the form, the more candidates finish it.`}
        />
        <StandardFields value={standard.field.value} onChange={standard.field.onChange} />
      </Card>
      <Card as="section">
        <CardHeader
          title={t`Your own questions`}
          description={t`They are asked after the standard fields. Answers already given never change.`}
        />
        <CustomFields
          value={custom.field.value}
          onChange={custom.field.onChange}
          errors={custom.fieldState.error}
        />
      </Card>
    </>
  );
}
