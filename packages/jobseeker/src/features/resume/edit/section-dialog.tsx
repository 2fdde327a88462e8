import type { ResumeSection } from '@jazb/core/application';
import { ApiError, type Call } from '@jazb/core/client';
import type { AnswerOf } from '@jazb/core/contract/operation';
import { getSeekerResume, type SeekerResume } from '@jazb/core/contract/seeker-resume';
import { labelText } from '@jazb/core/domain';
import { Button, Callout, Card, Inline, Stack, toast } from '@jazb/ui';
import {
  FormDialog,
  type OperationForm,
  revalidate,
  useOperationForm,
  useUnsavedChanges,
} from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type * as z from 'zod/mini';
import { SectionContent, sectionTitles } from '../view/section-content';

type Saved = AnswerOf<typeof getSeekerResume>;

export interface EditorProps {
  resume: SeekerResume;
  onSaved: (resume: Saved) => unknown;
  onClose: () => void;
}

interface SectionDialogProps<Values extends FieldValues> extends EditorProps {
  section: ResumeSection;
  schema: z.ZodMiniType<unknown, Values>;
  /** The section as it is now stored. */
  stored: NoInfer<DefaultValues<Values>>;
  save: (values: NoInfer<Values> & { version: number }, send: Call) => Promise<Saved>;
  children: (form: OperationForm<NoInfer<Values>>) => ReactNode;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** If another tab saves the section meanwhile, it shows both, and the user picks one. */
export function SectionDialog<Values extends FieldValues>({
  resume,
  section,
  schema,
  stored,
  save,
  onSaved,
  onClose,
  children,
}: SectionDialogProps<Values>): ReactElement {
  const { t, i18n } = useLingui();
  const latest = resume.versions[section];
  const [version, setVersion] = useState(latest);
  const form = useOperationForm({
    schema,
    defaultValues: stored,
    async onSubmit(values, send) {
      try {
        const saved = await save({ ...values, version }, send);
        toast.success(saved.message);
        setVersion(saved.versions[section]);
        onSaved(saved);
        onClose();
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 409)) throw error;
        await revalidate(getSeekerResume);
      }
    },
  });
  const { isDirty, isSubmitting } = form.formState;
  const isBehind = latest > version && !isSubmitting;
  useUnsavedChanges(form.formState);

  function takeStored(): void {
    form.reset(stored);
    setVersion(latest);
  }
  useEffect(() => {
    if (isBehind && !isDirty) takeStored();
  });

  return (
    <FormDialog
      form={form}
      title={labelText(sectionTitles[section], i18n)}
      submitDisabled={isBehind}
      onClose={onClose}
    >
      {children(form)}
      {isBehind && (
        <Stack ref={reveal} gap={3}>
          <Callout
            tone="warning"
            title={t`This section was changed in another tab or on another device`}
          >
            {t`Below is what it says now. Which do you want to go on with?`}
          </Callout>
          <Card>
            <SectionContent resume={resume} section={section} />
          </Card>
          <Inline>
            <Button onClick={takeStored}>{t`The saved version`}</Button>
            <Button onClick={() => setVersion(latest)}>{t`What I typed here`}</Button>
          </Inline>
        </Stack>
      )}
    </FormDialog>
  );
}
