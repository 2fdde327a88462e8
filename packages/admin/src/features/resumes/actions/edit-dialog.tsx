import { tehranToday } from '@jazb/core';
import { listProvinces } from '@jazb/core/contract/lookups';
import { type Resume, updateResume } from '@jazb/core/contract/resumes';
import {
  degrees,
  genders,
  maritalStatuses,
  militaryStatuses,
  translateOptions,
} from '@jazb/core/domain';
import { Combobox, DatePicker, Grid, Select, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useMemo } from 'react';
import { FormField, useCan, useOperationForm } from '../../../shared';
import { FormDialog, useChoices } from '../../../shared/catalogue';
import { revalidateResumes } from '../../../shared/review';

export function EditDialog({
  resume,
  onClose,
}: {
  resume: Resume;
  onClose: () => void;
}): ReactElement {
  const { t, i18n } = useLingui();
  const { choices: provinces, status } = useChoices(listProvinces);
  const cities = useMemo(
    () =>
      provinces.flatMap((province) =>
        province.cities.map(({ id, name }) => ({ id, text: name, description: province.name })),
      ),
    [provinces],
  );
  const { id, firstName, lastName, mobile, email, genderId, phoneNumber, nationalIdCode } = resume;
  const { birthDate, degreeId, maritalStatusId, militaryServiceStatusId } = resume;
  const form = useOperationForm({
    schema: updateResume.input,
    defaultValues: {
      ...{ id, firstName, lastName, mobile, email, genderId, phoneNumber, nationalIdCode },
      cityId: resume.city?.id ?? null,
      more: { birthDate, degreeId, maritalStatusId, militaryServiceStatusId },
    },
    async onSubmit(values, send) {
      toast.success((await send(updateResume, values)).message);
      await revalidateResumes();
      onClose();
    },
  });
  const choices = [
    ['genderId', t`Gender`, genders],
    ['more.degreeId', t`Degree`, degrees],
    ['more.maritalStatusId', t`Marital status`, maritalStatuses],
    ['more.militaryServiceStatusId', t`Military status`, militaryStatuses],
  ] as const;
  const seesSensitive = useCan('resumes.viewSensitive');

  return (
    <FormDialog size="lg" form={form} title={t`Edit the resume`} onClose={onClose}>
      <Grid columns={2} align="start">
        <FormField form={form} name="firstName" label={t`First name`} required>
          {(field) => <TextInput {...field} />}
        </FormField>
        <FormField form={form} name="lastName" label={t`Last name`} required>
          {(field) => <TextInput {...field} />}
        </FormField>
        <FormField form={form} name="mobile" label={t`Mobile number`} required>
          {(field) => <TextInput {...field} type="tel" />}
        </FormField>
        <FormField form={form} name="email" label={t`Email`}>
          {(field) => <TextInput {...field} type="email" />}
        </FormField>
        <FormField form={form} name="phoneNumber" label={t`Phone number`}>
          {(field) => <TextInput {...field} type="tel" />}
        </FormField>
        <FormField form={form} name="cityId" label={t`City`}>
          {(field) => (
            <Combobox
              {...field}
              {...status}
              clearable
              value={field.value as number | null}
              options={cities}
            />
          )}
        </FormField>
        <FormField form={form} name="more.birthDate" label={t`Birth date`}>
          {(field) => <DatePicker {...field} max={tehranToday()} />}
        </FormField>
        {choices.map(([name, label, options]) => (
          <FormField key={name} form={form} name={name} label={label}>
            {(field) => (
              <Select
                {...field}
                clearable
                value={field.value as number | null}
                options={translateOptions(options, i18n)}
              />
            )}
          </FormField>
        ))}
        {seesSensitive && (
          <FormField form={form} name="nationalIdCode" label={t`National code`}>
            {(field) => <TextInput {...field} type="tel" />}
          </FormField>
        )}
      </Grid>
    </FormDialog>
  );
}
