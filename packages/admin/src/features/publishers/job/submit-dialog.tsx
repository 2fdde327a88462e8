import type { Job } from '@jazb/core/contract/jobs';
import { getProfile } from '@jazb/core/contract/profile';
import {
  listPublications,
  listPublishers,
  type PublicationRow,
  type PublisherRow,
  submitPublications,
} from '@jazb/core/contract/publishers';
import { isStanding, jobLevels, translateOptions } from '@jazb/core/domain';
import { Badge, Callout, Grid, Inline, Select, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormDialog, FormField, revalidate, useOperationForm } from '../../../shared';
import { FeeNotice } from './fee-notice';

export interface JobPublishing {
  job: Job;
  publishers: PublisherRow[];
  /** The job's, newest first. */
  publications: PublicationRow[];
}

export interface SubmitDialogProps extends JobPublishing {
  publisherIds: number[];
  /** The request that is being edited, or made again. */
  earlier?: PublicationRow;
  onClose: () => void;
}

export function SubmitDialog({
  job,
  publishers,
  publications,
  publisherIds,
  earlier,
  onClose,
}: SubmitDialogProps): ReactElement {
  const { t, i18n } = useLingui();
  const isEditing = isStanding(earlier?.status);
  const { technology = '', level = null } = earlier ?? publications[0] ?? {};
  const chosen = publishers.filter(({ id }) => publisherIds.includes(id));
  const paidIds = publications.filter(({ isPaid }) => isPaid).map(({ publisher }) => publisher.id);
  const form = useOperationForm({
    schema: submitPublications.input,
    defaultValues: { jobId: job.id, publisherIds, technology, level },
    async onSubmit(values, send) {
      const { data } = await send(submitPublications, values);
      const outcome = data.every(({ status }) => status === 'approved')
        ? t`The request was approved`
        : t`Sent. You will be told of each review's result.`;
      await revalidate(listPublications, listPublishers, getProfile);
      toast.success(isEditing ? t`Saved` : outcome);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t`Request to publish`}
      description={<bdi>{job.data.title}</bdi>}
      submitLabel={isEditing ? t`Save` : t`Send the request`}
      onClose={onClose}
    >
      <Inline gap={1}>
        {chosen.map(({ id, name }) => (
          <Badge key={id} tone="accent">
            <bdi>{name}</bdi>
          </Badge>
        ))}
      </Inline>
      {!isEditing && (
        <FeeNotice
          charging={chosen.filter(({ id }) => !paidIds.includes(id))}
          returnTo={`/jobs/publishers?jobId=${job.id}&publisherId=${publisherIds}`}
        />
      )}
      {earlier?.reason && (
        <Callout
          tone="warning"
          title={t`Mend this first, since the request will be reviewed again`}
        >
          <bdi>{earlier.reason}</bdi>
        </Callout>
      )}
      <Grid columns={2}>
        <FormField
          form={form}
          name="technology"
          label={t`Technology`}
          hint={t`Such as React or Excel`}
          optional
        >
          {(field) => <TextInput {...field} />}
        </FormField>
        <FormField form={form} name="level" label={t`Level`} optional>
          {(field) => <Select {...field} clearable options={translateOptions(jobLevels, i18n)} />}
        </FormField>
      </Grid>
    </FormDialog>
  );
}
