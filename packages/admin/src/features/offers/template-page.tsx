import { getOfferTemplate, updateOfferTemplate } from '@jazb/core/contract/offers';
import type { OutputOf } from '@jazb/core/contract/operation';
import { offerVariables } from '@jazb/core/domain';
import { Button, Card, Inline, TextArea, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useRef } from 'react';
import {
  Form,
  FormFailure,
  FormField,
  Loaded,
  Page,
  SubmitButton,
  useOperation,
  useOperationForm,
  useUnsavedChanges,
} from '../../shared';
import { editing, VariableButtons } from '../../shared/catalogue';

function TemplateForm({ text, defaultText }: OutputOf<typeof getOfferTemplate>): ReactElement {
  const { t } = useLingui();
  const area = useRef<HTMLTextAreaElement>(null);
  const form = useOperationForm({
    schema: updateOfferTemplate.input,
    defaultValues: { text },
    async onSubmit(values, send) {
      toast.success((await send(updateOfferTemplate, values)).message);
      form.reset(values);
    },
  });
  useUnsavedChanges(form.formState);
  const setText = (value: string): void => form.setValue('text', value, { shouldDirty: true });

  return (
    <Card>
      <Form form={form}>
        <FormField
          form={form}
          name="text"
          label={t`Letter text`}
          hint={t`The company's name, logo and address, the date and the signatures are added around it.`}
          required
        >
          {(field) => <TextArea {...field} ref={area} dir="rtl" lang="fa" rows={12} />}
        </FormField>
        <VariableButtons variables={offerVariables} area={area} onChange={setText} />
        <FormFailure form={form} />
        <Inline justify="end">
          {form.watch('text') !== defaultText && (
            <Button
              variant="ghost"
              onClick={() => setText(defaultText)}
            >{t`Use the default text`}</Button>
          )}
          <SubmitButton form={form}>{t`Save`}</SubmitButton>
        </Inline>
      </Form>
    </Card>
  );
}

export function TemplatePage(): ReactElement {
  const { t } = useLingui();
  return (
    <Page
      layout="narrow"
      title={t`Offer letter`}
      description={t`Every offer's letter is printed from this text.`}
    >
      <Loaded query={useOperation(getOfferTemplate, {}, editing)}>
        {(template) => <TemplateForm {...template} />}
      </Loaded>
    </Page>
  );
}
