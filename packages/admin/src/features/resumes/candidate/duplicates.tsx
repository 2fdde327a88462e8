import {
  dismissDuplicate,
  type Duplicates as Found,
  listDuplicates,
  mergeCandidates,
  undoMerge,
} from '@jazb/core/contract/duplicates';
import { listNotes } from '@jazb/core/contract/notes';
import type { Resume } from '@jazb/core/contract/resumes';
import {
  Button,
  Callout,
  ConfirmDialog,
  Inline,
  Ltr,
  Stack,
  Text,
  toast,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Merge, UsersRound } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call, fullName, useOperation } from '../../../shared';
import { revalidateResumes } from '../../../shared/review';
import { OtherResumes } from './other-resumes';

async function settle(change: Promise<{ message: string }>): Promise<void> {
  toast.success((await change).message);
  await revalidateResumes(listDuplicates, listNotes);
}

const quiet = { quiet: true };

function Suspect({
  resume,
  suspect,
}: {
  resume: Resume;
  suspect: Found['suspects'][number];
}): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [asking, setAsking] = useState<'merge' | 'dismiss'>();
  const [other = resume] = suspect.resumes;
  const name = fullName(other);
  const pair = { id: resume.candidateId, otherId: suspect.candidateId };
  const close = (): void => setAsking(undefined);
  return (
    <Callout tone="warning" icon={<UsersRound />} title={t`This may be the same person as ${name}`}>
      <Stack gap={2}>
        <Text>
          {suspect.hasSameNationalCode
            ? t`The national code is the same, but the mobile number is`
            : t`The email address is the same, but the mobile number is`}{' '}
          <Ltr>{format.digits(other.mobile)}</Ltr>
        </Text>
        <OtherResumes resumes={suspect.resumes} />
        {resume.permissions.canEdit && (
          <Inline>
            <Button
              size="sm"
              icon={<Merge />}
              onClick={() => setAsking('merge')}
            >{t`Merge into this one`}</Button>
            <Button
              size="sm"
              variant="ghost"
              onClick={() => setAsking('dismiss')}
            >{t`They are different people`}</Button>
          </Inline>
        )}
      </Stack>
      <ConfirmDialog
        open={asking === 'merge'}
        title={t`Merge ${name} into this candidate?`}
        description={t`Their resumes become this candidate's. Where both are in one job, this candidate's resume keeps its step, and takes the other's tags, notes, scores and files. You can undo it later.`}
        confirmLabel={t`Merge`}
        onConfirm={() => settle(call(mergeCandidates, pair, quiet))}
        onClose={close}
      />
      <ConfirmDialog
        open={asking === 'dismiss'}
        title={t`Are they different people?`}
        description={t`They will not be flagged as duplicates again.`}
        onConfirm={() => settle(call(dismissDuplicate, pair, quiet))}
        onClose={close}
      />
    </Callout>
  );
}

function PastMerge({
  resume,
  merge,
}: {
  resume: Resume;
  merge: Found['merges'][number];
}): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [isAsking, setIsAsking] = useState(false);
  const [name, mobile, date] = [merge.byName, format.digits(merge.mobile), format.date(merge.at)];
  return (
    <Callout
      tone="neutral"
      icon={<Merge />}
      action={
        resume.permissions.canEdit && (
          <Button size="sm" onClick={() => setIsAsking(true)}>{t`Undo the merge`}</Button>
        )
      }
    >
      {t`${name} merged the candidate at ${mobile} into this one on ${date}.`}
      <ConfirmDialog
        open={isAsking}
        title={t`Part the two candidates?`}
        description={t`Each gets back what they had before the merge. What was added here since stays here.`}
        confirmLabel={t`Undo the merge`}
        onConfirm={() => settle(call(undoMerge, { id: merge.id }, quiet))}
        onClose={() => setIsAsking(false)}
      />
    </Callout>
  );
}

export function Duplicates({ resume }: { resume: Resume }): ReactNode {
  const { data } = useOperation(
    listDuplicates,
    resume.duplicateCount > 0 ? { id: resume.candidateId } : null,
  );
  return (
    <>
      {data?.suspects.map((suspect) => (
        <Suspect key={suspect.candidateId} resume={resume} suspect={suspect} />
      ))}
      {data?.merges.map((merge) => (
        <PastMerge key={merge.id} resume={resume} merge={merge} />
      ))}
    </>
  );
}
