import { createGuestLink, listGuestLinks } from '@jazb/core/contract/guests';
import type { OutputOf } from '@jazb/core/contract/operation';
import type { Resume } from '@jazb/core/contract/resumes';
import { listScoringCards } from '@jazb/core/contract/scoring-cards';
import {
  Button,
  Checkbox,
  CodeBlock,
  CopyButton,
  Dialog,
  Grid,
  NumberInput,
  Select,
  TextInput,
  toast,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { FormField, useOperationForm } from '../../shared';
import { FormDialog, optionOf, useChoices } from '../../shared/catalogue';
import { revalidateResumes } from '../../shared/review';
import { GuestLinks } from './guest-links';

export function GuestLinkDialog({
  resume,
  onClose,
}: {
  resume: Resume;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { choices: cards } = useChoices(listScoringCards);
  const [unsent, setUnsent] = useState<OutputOf<typeof createGuestLink>>();
  const form = useOperationForm({
    schema: createGuestLink.input,
    defaultValues: {
      id: resume.id,
      username: '',
      name: '',
      duration: 7,
      sharesFile: false,
      cardId: null,
    },
    async onSubmit(values, send) {
      const link = await send(createGuestLink, values);
      revalidateResumes(listGuestLinks);
      if (!link.isSent) return setUnsent(link);
      toast.success(link.message, {
        description: t`It is on its way to the expert.`,
        duration: 10_000,
        action: <CopyButton size="sm" text={link.url} label={t`Copy the link`} />,
      });
      onClose();
    },
  });

  if (unsent) {
    return (
      <Dialog
        open
        title={t`Pass this link on yourself`}
        description={t`This server cannot send to that kind of address. The link is shown only this once.`}
        footer={<Button onClick={onClose}>{t`Close`}</Button>}
        onClose={onClose}
      >
        <CodeBlock title={t`Link`} code={unsent.url} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      form={form}
      title={t`Send to a guest expert`}
      description={t`They can read the records, score and comment. They see no contact details, identity documents or notes.`}
      submitLabel={t`Send the link`}
      onClose={onClose}
    >
      <Grid columns={2} align="start">
        <FormField form={form} name="username" label={t`Email or mobile number`} required>
          {(field) => <TextInput {...field} dir="ltr" autoComplete="off" />}
        </FormField>
        <FormField form={form} name="name" label={t`Expert's name`}>
          {(field) => <TextInput {...field} autoComplete="off" />}
        </FormField>
        <FormField form={form} name="duration" label={t`Validity in days`} required>
          {(field) => <NumberInput {...field} value={field.value as number | null} />}
        </FormField>
        {cards.length > 0 && (
          <FormField form={form} name="cardId" label={t`Scoring card`}>
            {(field) => (
              <Select
                {...field}
                value={Number(field.value ?? cards[0]?.id)}
                options={cards.map(optionOf)}
              />
            )}
          </FormField>
        )}
      </Grid>
      {[resume, ...resume.laterSubmissions].some(({ files }) =>
        files.some(({ field }) => field === 'file'),
      ) && (
        <Checkbox
          label={t`Share the original file`}
          description={t`The file usually holds the candidate's contact details.`}
          value={form.watch('sharesFile') === true}
          onChange={(value) => form.setValue('sharesFile', value, { shouldDirty: true })}
        />
      )}
      <GuestLinks resumeId={resume.id} />
    </FormDialog>
  );
}
