import {
  createPublisher,
  listManagedPublishers,
  type ManagedPublisher,
  setPublisherLogo,
  updatePublisher,
} from '@jazb/core/contract/operator-publishing';
import { CodeBlock, Field, Grid, ImageInput, Switch, TextArea, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useRef, useState } from 'react';
import { Controller } from 'react-hook-form';
import {
  FormDialog,
  FormField,
  revalidate,
  useInstallation,
  useOperationForm,
} from '../../../shared';

const blank = {
  name: '',
  slug: '',
  description: '',
  site: '',
  jobsPage: '',
  conditions: '',
  accent: '#0a6b6f',
  acceptsAtOnce: false,
  takesInterns: false,
};

export interface PublisherDialogProps {
  /** Absent for a new one. */
  publisher?: ManagedPublisher;
  onClose: () => void;
}

export function PublisherDialog({ publisher, onClose }: PublisherDialogProps): ReactElement {
  const { t } = useLingui();
  const publicUrl = useInstallation().data?.publicUrl;
  const [logo, setLogo] = useState<File | null>();
  // So that saving again after a refused logo does not add the publisher twice.
  const savedId = useRef(publisher?.id);
  const hasOwnSite = !publisher?.isHosted;
  const form = useOperationForm({
    schema: createPublisher.input,
    defaultValues: { ...(publisher ?? blank), ...(!hasOwnSite && { jobsPage: null }) },
    onSubmit: async (values, send) => {
      if (savedId.current) await send(updatePublisher, { ...values, id: savedId.current });
      else savedId.current = (await send(createPublisher, values)).id;
      if (logo !== undefined) {
        const files = logo ? { image: [logo] } : undefined;
        await send(setPublisherLogo, { id: savedId.current }, { files });
      }
      await revalidate(listManagedPublishers);
      toast.success(t`Saved`);
      onClose();
    },
  });

  return (
    <FormDialog
      form={form}
      size="lg"
      title={publisher ? t`Edit the publisher` : t`New publisher`}
      onClose={onClose}
    >
      <Grid columns={2} align="start">
        <FormField form={form} name="name" label={t`Publisher name`}>
          {(field) => <TextInput {...field} />}
        </FormField>
        <FormField
          form={form}
          name="slug"
          label={t`Short name`}
          hint={t`It goes in the embed code, and cannot be changed later.`}
        >
          {(field) => <TextInput {...field} dir="ltr" disabled={Boolean(savedId.current)} />}
        </FormField>
      </Grid>
      <FormField form={form} name="description" label={t`Description`}>
        {(field) => <TextInput {...field} />}
      </FormField>
      {hasOwnSite && (
        <Grid columns={2} align="start">
          <FormField form={form} name="site" label={t`Website`} optional>
            {(field) => <TextInput {...field} type="url" />}
          </FormField>
          <FormField form={form} name="jobsPage" label={t`Jobs page`} optional>
            {(field) => <TextInput {...field} type="url" />}
          </FormField>
        </Grid>
      )}
      <FormField form={form} name="conditions" label={t`Release conditions`}>
        {(field) => <TextArea {...field} rows={2} />}
      </FormField>
      <Grid columns={2} align="start">
        <Field label={t`Logo`} optional>
          <ImageInput
            maxSide={512}
            value={logo === undefined ? publisher?.logo : logo}
            onChange={setLogo}
          />
        </Field>
        <FormField form={form} name="accent" label={t`Colour`}>
          {(field) => <TextInput {...field} type="color" css={{ width: 96 }} />}
        </FormField>
      </Grid>
      <Controller
        control={form.control}
        name="acceptsAtOnce"
        render={({ field }) => (
          <Switch
            {...field}
            value={field.value === true}
            label={t`Accepts at once`}
            description={t`Otherwise each request waits for your review.`}
          />
        )}
      />
      <Controller
        control={form.control}
        name="takesInterns"
        render={({ field }) => (
          <Switch {...field} value={field.value === true} label={t`Introduces interns`} />
        )}
      />
      {publisher && hasOwnSite && publicUrl && (
        <Field label={t`Embed code`}>
          <CodeBlock
            code={`<script async src="${publicUrl}/embed/jobboard.js" data-publisher="${publisher.slug}"></script>`}
          />
        </Field>
      )}
    </FormDialog>
  );
}
