import { assignResumes, tagResumes } from '@jazb/core/contract/bulk';
import { listColleagues } from '@jazb/core/contract/members';
import { listResumeReaders } from '@jazb/core/contract/notes';
import { listTags } from '@jazb/core/contract/tags';
import { SegmentedControl } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { call, useOperation } from '../../../shared';
import { optionOf, useChoices } from '../../../shared/catalogue';
import { type ActionProps, quiet } from './action-props';
import { PickDialog } from './pick-dialog';

/** On one resume a tag toggles. For several, the member says whether to add or remove it. */
export function TagDialog({ target, subject, report, onClose }: ActionProps): ReactElement {
  const { t } = useLingui();
  const { choices, status } = useChoices(listTags);
  const [mode, setMode] = useState<'add' | 'remove'>('add');
  const { selection, resumes: picked } = target;
  const only = picked.length === 1 ? picked[0] : undefined;
  const held = only?.tags.map(({ id }) => id) ?? [];

  async function change(id: number): Promise<void> {
    const tag = choices.find((choice) => choice.id === id)?.name ?? '';
    const removes = mode === 'remove' || held.includes(id);
    const ids = removes ? { removeIds: [id] } : { addIds: [id] };
    report(await call(tagResumes, { selection, ...ids }, quiet), (resumes) =>
      removes ? t`Removed “${tag}” from ${resumes}` : t`Added “${tag}” to ${resumes}`,
    );
  }

  return (
    <PickDialog
      title={t`Tags`}
      description={subject}
      options={choices.map(optionOf)}
      chosen={held}
      status={
        status.placeholder ??
        (choices.length === 0
          ? t`Your company has no tags yet. They are made in the settings.`
          : undefined)
      }
      footer={
        !only && (
          <SegmentedControl
            fullWidth
            aria-label={t`What to do with the tag`}
            value={mode}
            onChange={setMode}
            options={[
              { id: 'add', text: t`Add the tag` },
              { id: 'remove', text: t`Remove the tag` },
            ]}
          />
        )
      }
      onPick={change}
      onClose={onClose}
    />
  );
}

const nobody = 0;

export function AssignDialog({ target, subject, report, onClose }: ActionProps): ReactElement {
  const { t } = useLingui();
  const { choices, status } = useChoices(listColleagues);
  // Across several jobs anyone can be picked, and the report names the resumes that were skipped.
  const [first] = target.resumes;
  const isOneJob = first && target.resumes.every(({ job }) => job.id === first.job.id);
  const readers = useOperation(listResumeReaders, isOneJob ? { id: first.id } : null).data?.data;
  const colleagues = choices.map(({ id, name, post, roleName }) => {
    const disabled = readers?.every((reader) => reader.id !== id);
    const description = disabled ? t`Has no access to this job's resumes` : (post ?? roleName);
    return { id, text: name, description, disabled };
  });

  async function assign(id: number): Promise<void> {
    const name = choices.find((choice) => choice.id === id)?.name;
    const input = { selection: target.selection, assigneeId: id === nobody ? null : id };
    report(await call(assignResumes, input, quiet), (resumes) =>
      name ? t`Assigned ${resumes} to ${name}` : t`Removed the assignee of ${resumes}`,
    );
  }

  return (
    <PickDialog
      title={t`Assignee`}
      description={subject}
      options={status.placeholder ? [] : [...colleagues, { id: nobody, text: t`No assignee` }]}
      status={status.placeholder}
      onPick={assign}
      onClose={onClose}
    />
  );
}
