import type { OutputOf } from '@jazb/core/contract';
import { createInternRequest, listInternRequests } from '@jazb/core/contract/intern-requests';
import type { PublisherRow } from '@jazb/core/contract/publishers';
import { genders, translateOptions } from '@jazb/core/domain';
import {
  Checkbox,
  Dialog,
  Grid,
  NumberInput,
  Select,
  TextArea,
  TextInput,
  toast,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  FormDialog,
  FormField,
  Loaded,
  revalidate,
  useOperation,
  useOperationForm,
} from '../../../shared';

export interface InternRequestDialogProps {
  /** Those that take interns. */
  publishers: PublisherRow[];
  publisherId: number | null;
  onClose: () => void;
  onSent: () => void;
}

type Known = OutputOf<typeof listInternRequests>;

function RequestForm({
  publishers,
  publisherId,
  known: {
    company,
    data: [last],
  },
  onClose,
  onSent,
}: InternRequestDialogProps & { known: Known }): ReactElement {
  const { t, i18n } = useLingui();
  const { digits } = useNumberFormat();
  const form = useOperationForm({
    schema: createInternRequest.input,
    defaultValues: {
      publisherId,
      college: '',
      fields: '',
      genderId: null,
      capacity: last?.capacity ?? null,
      count: null,
      companyNationalId: digits(company.nationalId ?? last?.companyNationalId ?? ''),
      phone: digits(last?.phone ?? company.phone ?? ''),
      description: '',
      isByInterviewOnly: false,
    },
    async onSubmit(values, send) {
      const { status } = await send(createInternRequest, values);
      await revalidate(listInternRequests);
      toast.success(
        status === 'approved' ? t`The request was approved` : t`The request was sent for review`,
      );
      onSent();
      onClose();
    },
  });
  const chosen = publishers.find(({ id }) => id === form.watch('publisherId'));
  return (
    <FormDialog
      form={form}
      size="lg"
      title={t`Ask for interns`}
      submitLabel={t`Send the request`}
      onClose={onClose}
    >
      <FormField
        form={form}
        name="publisherId"
        label={t`Publisher`}
        hint={chosen && <bdi>{chosen.conditions}</bdi>}
        required
      >
        {(field) => (
          <Select {...field} options={publishers.map(({ id, name }) => ({ id, text: name }))} />
        )}
      </FormField>
      <Grid columns={2}>
        <FormField form={form} name="college" label={t`College`} required>
          {(field) => <TextInput {...field} />}
        </FormField>
        <FormField form={form} name="fields" label={t`Fields of study`} required>
          {(field) => <TextInput {...field} />}
        </FormField>
        <FormField
          form={form}
          name="count"
          label={t`Number of interns`}
          hint={t`How many you are asking for now`}
          required
        >
          {(field) => <NumberInput {...field} value={field.value as number | null} />}
        </FormField>
        <FormField
          form={form}
          name="capacity"
          label={t`Intern capacity`}
          hint={t`How many the company can host at once`}
          required
        >
          {(field) => <NumberInput {...field} value={field.value as number | null} />}
        </FormField>
        <FormField form={form} name="companyNationalId" label={t`Company national id`} required>
          {(field) => <TextInput {...field} dir="ltr" inputMode="numeric" />}
        </FormField>
        <FormField form={form} name="phone" label={t`Phone number`} required>
          {(field) => <TextInput {...field} dir="ltr" inputMode="tel" />}
        </FormField>
        <FormField form={form} name="genderId" label={t`Gender`}>
          {(field) => (
            <Select
              {...field}
              clearable
              placeholder={t`No preference`}
              options={translateOptions(genders, i18n)}
            />
          )}
        </FormField>
      </Grid>
      <FormField form={form} name="description" label={t`Description`}>
        {(field) => <TextArea {...field} />}
      </FormField>
      <Checkbox
        label={t`Accept by interview only`}
        value={form.watch('isByInterviewOnly') === true}
        onChange={(isOn) => form.setValue('isByInterviewOnly', isOn, { shouldDirty: true })}
      />
    </FormDialog>
  );
}

/** The form waits for what the company has given before, so that nobody types it again. */
export function InternRequestDialog(props: InternRequestDialogProps): ReactElement {
  const { t } = useLingui();
  const query = useOperation(listInternRequests, {});
  if (query.data) return <RequestForm {...props} known={query.data} />;
  return (
    <Dialog open size="lg" title={t`Ask for interns`} onClose={props.onClose}>
      <Loaded query={query}>{() => null}</Loaded>
    </Dialog>
  );
}
