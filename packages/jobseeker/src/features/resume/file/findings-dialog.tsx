import {
  newRowsOf,
  type ReadableSection,
  type RecordRow,
  readableSections,
  standardQuestions,
} from '@jazb/core/application';
import {
  addToSeekerResume,
  type ResumeReading,
  type SeekerResume,
} from '@jazb/core/contract/seeker-resume';
import { labelText } from '@jazb/core/domain';
import { CheckboxGroup, Field, toast } from '@jazb/ui';
import { FormDialog, useOperationForm } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import type { EditorProps } from '../edit/section-dialog';
import { useRowWords } from '../view/record-list';

const details = ['firstName', 'lastName', 'email'] as const;

export type Finding =
  { key: (typeof details)[number]; value: string } | { key: ReadableSection; value: RecordRow };

/** What a file says that the resume does not. */
export function findingsOf(reading: ResumeReading, resume: SeekerResume): Finding[] {
  const held = { ...resume.personal, ...resume.contact };
  return [
    ...details.flatMap((key) => {
      const value = reading[key];
      return value && !held[key] ? { key, value } : [];
    }),
    ...readableSections.flatMap((key) =>
      newRowsOf(key, resume[key], reading[key]).map((value) => ({ key, value })),
    ),
  ];
}

const schema = z.object({ chosen: z.array(z.number()) });

export function FindingsDialog({
  findings,
  onSaved,
  onClose,
}: Omit<EditorProps, 'resume'> & { findings: Finding[] }): ReactElement {
  const { t, i18n } = useLingui();
  const wordsOf = useRowWords();
  const form = useOperationForm({
    schema,
    defaultValues: { chosen: findings.map((_, id) => id) },
    async onSubmit({ chosen }, send) {
      const valuesOf = (wanted: string): Finding['value'][] =>
        findings
          .filter(({ key }, id) => key === wanted && chosen.includes(id))
          .map(({ value }) => value);
      const saved = await send(
        addToSeekerResume,
        Object.fromEntries([
          ...details.map((key) => [key, valuesOf(key)[0]]),
          ...readableSections.map((key) => [key, valuesOf(key)]),
        ]),
      );
      toast.success(saved.message);
      onSaved(saved);
      onClose();
    },
  });
  const chosen = form.watch('chosen');

  function textOf({ value }: Finding): string {
    if (typeof value === 'string') return value;
    const { title, facts } = wordsOf(value);
    return [title, ...facts].map((text) => `\u2068${text}\u2069`).join(' | ');
  }

  return (
    <FormDialog
      form={form}
      title={t`Add these from your file?`}
      description={t`Nothing that you typed is replaced. You can correct them afterwards.`}
      submitLabel={t`Add to my resume`}
      cancelLabel={t`Keep only the file`}
      submitDisabled={chosen.length === 0}
      onClose={onClose}
    >
      {[...new Set(findings.map(({ key }) => key))].map((key) => {
        const options = findings.flatMap((finding, id) =>
          finding.key === key ? { id, text: textOf(finding) } : [],
        );
        const isHere = (id: number): boolean => findings[id]?.key === key;
        return (
          <Field key={key} label={labelText(standardQuestions[key].label, i18n)}>
            <CheckboxGroup
              inline={key === 'skills'}
              options={options}
              value={chosen.filter(isHere)}
              onChange={(ids) =>
                form.setValue('chosen', [...chosen.filter((id) => !isHere(id)), ...ids])
              }
            />
          </Field>
        );
      })}
    </FormDialog>
  );
}
