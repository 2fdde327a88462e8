import { maxRecordRows, newRowsOf, readableSections, recordSections } from '@jazb/core/application';
import { sendRegistrationCode } from '@jazb/core/contract/seeker-auth';
import {
  type ResumeReading,
  saveResumeDraft,
  setDraftFile,
} from '@jazb/core/contract/seeker-resume';
import { labelText } from '@jazb/core/domain';
import { mobile } from '@jazb/core/fields';
import {
  ArrowForward,
  Callout,
  FileRow,
  Grid,
  Heading,
  IconButton,
  Stack,
  Text,
  TextInput,
  useNumberFormat,
} from '@jazb/ui';
import {
  call,
  Form,
  FormFailure,
  FormField,
  type OperationForm,
  SubmitButton,
  useOperationForm,
} from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { FilePicker, RowsEditor, rowsSchema, UnreadNotice } from '../../resume';
import { draft, keep, type TypedResume } from './draft';

const schema = z.extend(
  z.pick(saveResumeDraft.input, { firstName: true, lastName: true, email: true }),
  {
    mobile: mobile(),
    experience: rowsSchema('experience'),
    education: rowsSchema('education'),
    skills: rowsSchema('skills'),
  },
);

const blank: TypedResume = {
  firstName: '',
  lastName: '',
  mobile: '',
  email: '',
  experience: [],
  education: [],
  skills: [],
};

/** Going back to fix a typo must not use up one of the number's few codes. */
const codeIsFreshMs = 3 * 60_000;

/** Fills blanks and adds rows, and says whether there was anything to do. */
function fillIn(form: OperationForm<TypedResume>, reading: ResumeReading): boolean {
  const before = form.getValues();
  const after = { ...before };
  for (const key of ['firstName', 'lastName', 'mobile', 'email'] as const)
    after[key] ||= reading[key] ?? '';
  for (const key of readableSections) {
    after[key] = [...before[key], ...newRowsOf(key, before[key], reading[key])].slice(
      0,
      maxRecordRows,
    );
  }
  form.reset(after);
  keep({ typed: after });
  return JSON.stringify(after) !== JSON.stringify(before);
}

export function ResumeStep({ onDone }: { onDone: () => void }): ReactElement {
  const { t, i18n } = useLingui();
  const { digits } = useNumberFormat();
  const { typed, file, resumeToken, sent } = useStore(draft.$firstStep) ?? {};
  const [outcome, setOutcome] = useState<{ status: ResumeReading['status']; hasFilled: boolean }>();
  const [isUploading, setIsUploading] = useState(false);
  const form = useOperationForm<TypedResume>({
    schema,
    defaultValues: typed ?? blank,
    async onSubmit(values, send) {
      if (isUploading) return;
      const { code, message, ...saved } = await send(saveResumeDraft, {
        ...values,
        resumeToken,
        removeFile: !file,
      });
      keep({ ...saved, typed: values });
      const number = schema.parse(values).mobile;
      if (sent?.mobile !== number || Date.now() - sent.at > codeIsFreshMs) {
        await send(sendRegistrationCode, { username: number });
        keep({ sent: { mobile: number, at: Date.now() } });
      }
      keep({ isSaved: true });
      onDone();
    },
  });
  const { watch, getValues } = form;
  useEffect(
    () => watch(() => keep({ typed: getValues(), isSaved: false })).unsubscribe,
    [watch, getValues],
  );

  return (
    <Form form={form} gap={5}>
      {file ? (
        <Stack gap={2}>
          <FileRow
            {...file}
            actions={
              <IconButton
                icon={<X />}
                label={t`Remove the file`}
                onClick={() => keep({ file: null, isSaved: false })}
              />
            }
          />
          {outcome?.hasFilled && (
            <Callout tone="success">{t`We filled in what we could from your file. Please check it.`}</Callout>
          )}
          {outcome?.hasFilled === false && <UnreadNotice status={outcome.status} />}
        </Stack>
      ) : (
        <FilePicker
          onBusy={setIsUploading}
          onUpload={async (options) => {
            const { code, message, reading, ...saved } = await call(
              setDraftFile,
              { resumeToken },
              options,
            );
            keep({ ...saved, isSaved: false });
            setOutcome({
              status: reading.status,
              hasFilled: fillIn(form, { ...reading, mobile: digits(reading.mobile ?? '') }),
            });
          }}
        />
      )}
      <Grid columns={2}>
        <FormField form={form} name="firstName" label={t`First name`} required>
          {(field) => <TextInput {...field} autoComplete="given-name" />}
        </FormField>
        <FormField form={form} name="lastName" label={t`Last name`} required>
          {(field) => <TextInput {...field} autoComplete="family-name" />}
        </FormField>
        <FormField
          form={form}
          name="mobile"
          label={t`Mobile number`}
          hint={t`We will send a code to it`}
          required
        >
          {(field) => <TextInput {...field} type="tel" autoComplete="tel" />}
        </FormField>
        <FormField form={form} name="email" label={t`Email`}>
          {(field) => <TextInput {...field} type="email" autoComplete="email" />}
        </FormField>
      </Grid>
      <Text
        as="p"
        size="sm"
        tone="muted"
      >{t`The rest is optional, and you can add it later.`}</Text>
      {readableSections.map((section) => (
        <Stack as="section" key={section} gap={2}>
          <Heading size="md">{labelText(recordSections[section].label, i18n)}</Heading>
          <RowsEditor name={section} section={section} />
        </Stack>
      ))}
      <FormFailure form={form} />
      <SubmitButton
        form={form}
        size="lg"
        disabled={isUploading}
        endIcon={<ArrowForward />}
      >{t`Continue`}</SubmitButton>
    </Form>
  );
}
