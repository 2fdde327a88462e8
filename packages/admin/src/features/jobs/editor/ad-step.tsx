import { cooperationTypes, translateOptions } from '@jazb/core/domain';
import {
  Badge,
  Card,
  CardHeader,
  Combobox,
  Grid,
  NumberInput,
  RichTextEditor,
  Select,
  Stack,
  styled,
  TextArea,
  TextInput,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormField } from '../../../shared';
import { optionOf, PlaceFields } from '../../../shared/catalogue';
import { CategoryFields } from './category-fields';
import { Requirements } from './requirements';
import type { StepProps } from './step-props';

const Columns = styled(Grid, {
  alignItems: 'start',
  '@xl': { gridTemplateColumns: 'minmax(0, 1fr) 320px' },
});

export function AdStep({ form, choices }: StepProps): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <Columns>
      <Stack>
        <Card as="section">
          <CardHeader
            title={t`About the job`}
            description={t`The starred fields are all you need. The other steps are already set up.`}
          />
          <Stack>
            <FormField form={form} name="data.title" label={t`Job title`} required>
              {(field) => <TextInput {...field} placeholder={t`For example, senior accountant`} />}
            </FormField>
            <Grid columns={2}>
              <CategoryFields form={form} choices={choices} />
              <PlaceFields prefix="data." isProvinceRequired />
              <FormField
                form={form}
                name="data.cooperationTypeId"
                label={t`Cooperation type`}
                required
              >
                {(field) => (
                  <Select {...field} options={translateOptions(cooperationTypes, i18n)} />
                )}
              </FormField>
              <FormField form={form} name="data.workArea" label={t`Work area`}>
                {(field) => (
                  <TextInput {...field} placeholder={t`A district or an industrial park`} />
                )}
              </FormField>
            </Grid>
            <FormField
              form={form}
              name="data.duties"
              label={t`Job description and duties`}
              required
            >
              {(field) => <RichTextEditor {...field} minHeight={220} />}
            </FormField>
          </Stack>
        </Card>
        <Card as="section">
          <CardHeader
            title={t`For your team`}
            actions={
              <Badge tone="warning">
                <EyeOff /> {t`Never public`}
              </Badge>
            }
          />
          <Stack>
            <Grid columns={2}>
              <FormField
                form={form}
                name="data.headcount"
                label={t`Headcount`}
                hint={t`When this many are hired, the board offers to close the job.`}
              >
                {(field) => <NumberInput {...field} />}
              </FormField>
              {choices.departments.length > 0 && (
                <FormField form={form} name="data.departmentId" label={t`Department`}>
                  {(field) => (
                    <Combobox {...field} clearable options={choices.departments.map(optionOf)} />
                  )}
                </FormField>
              )}
            </Grid>
            <FormField
              form={form}
              name="data.employerDescription"
              label={t`Internal description`}
              hint={t`Only your colleagues read this. Candidates never see it.`}
            >
              {(field) => <TextArea {...field} />}
            </FormField>
          </Stack>
        </Card>
      </Stack>
      <Requirements form={form} />
    </Columns>
  );
}
