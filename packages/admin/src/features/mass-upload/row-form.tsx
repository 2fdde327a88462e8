import type { UploadRow } from '@jazb/core/contract/mass-upload';
import { Button, Callout, Field, Inline, Stack, TextInput, TextLink } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import { type FormEvent, type ReactElement, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { personFields, unreadReasons } from './person-fields';
import type { RowEdits } from './use-row-edits';

export interface RowFormProps {
  row: UploadRow;
  edits: RowEdits;
  /** The member came from the last row's form, so they go on typing in this one. */
  takesFocus: boolean;

  onNext: () => void;
  onOpen: (id: number) => void;
  onRemove: () => void;
}

/** Give it a `key` for each row. */
export function RowForm({
  row,
  edits,
  takesFocus,
  onNext,
  onOpen,
  onRemove,
}: RowFormProps): ReactElement {
  const { t, i18n } = useLingui();
  const form = useRef<HTMLFormElement>(null);
  const { firstName, lastName, mobile, email, repeatedRowId } = row;
  const person = edits.typed[row.id] ?? { firstName, lastName, mobile, email };
  const reason = unreadReasons[row.status];
  useEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      form.current?.querySelector(selector);
    if (takesFocus) (find('[aria-invalid="true"]') ?? find('input'))?.focus();
  }, [takesFocus]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    onNext();
  }

  return (
    <form ref={form} noValidate aria-label={t`Candidate's details`} onSubmit={submit}>
      <Stack gap={3} css={{ padding: '$4' }}>
        {row.status === 'waiting' && <Callout tone="neutral">{t`Reading the file…`}</Callout>}
        {reason && !row.isReady && <Callout tone="warning">{i18n._(reason)}</Callout>}
        {personFields.map(({ name, label, type }) => (
          <Field
            key={name}
            required
            label={i18n._(label)}
            error={row.errors[name]}
            labelAction={
              name === 'mobile' &&
              repeatedRowId && (
                <TextLink asChild>
                  <button
                    type="button"
                    onClick={() => onOpen(repeatedRowId)}
                  >{t`Show the other file`}</button>
                </TextLink>
              )
            }
          >
            <TextInput
              type={type}
              autoComplete="off"
              disabled={row.status === 'waiting'}
              value={person[name]}
              onChange={(value) => edits.change(row.id, { ...person, [name]: value })}
              onBlur={edits.save}
            />
          </Field>
        ))}
        {row.existingResumeId && (
          <Callout>
            {t`This person already has a resume here. The file will be added to it, and nothing is replaced.`}{' '}
            <TextLink asChild>
              <Link
                to={`/resumes/detail?resumeId=${row.existingResumeId}`}
                target="_blank"
              >{t`Open the resume`}</Link>
            </TextLink>
          </Callout>
        )}
        <Inline justify="between">
          <Button type="submit">{t`Next file`}</Button>
          <Button variant="ghost" icon={<Trash2 />} onClick={onRemove}>{t`Remove`}</Button>
        </Inline>
      </Stack>
    </form>
  );
}
