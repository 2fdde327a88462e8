import { copyResumes } from '@jazb/core/contract/bulk';
import { getCandidateExportLink } from '@jazb/core/contract/privacy';
import type { Resume } from '@jazb/core/contract/resumes';
import { IconButton, Menu, MenuItem, MenuSeparator, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  Bookmark,
  BriefcaseBusiness,
  CopyPlus,
  Download,
  Ellipsis,
  Pencil,
  Printer,
  Send,
  Trash2,
  UserRoundX,
} from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { call, ignoreApiError, saveLink, useProfile } from '../../../shared';
import { GuestLinkDialog } from '../../guests';
import { changeOne } from './change-one';
import { EditDialog } from './edit-dialog';
import { OtherJobDialog } from './other-job-dialog';
import { RemovalDialog } from './removal-dialog';

type Dialog = 'edit' | 'move' | 'copy' | 'guest' | 'delete' | 'erase';

export function MoreMenu({ resume, onGone }: { resume: Resume; onGone: () => void }): ReactElement {
  const { t } = useLingui();
  const { canSee } = useProfile();
  const [dialog, setDialog] = useState<Dialog>();
  const { canEdit, canMove, canShare, canDelete } = resume.permissions;
  const props = { resume, onClose: () => setDialog(undefined) };
  const opens = (name: Dialog, icon: ReactNode, label: string): ReactElement => (
    <MenuItem
      icon={icon}
      danger={name === 'delete' || name === 'erase'}
      onSelect={() => setDialog(name)}
    >
      {label}
    </MenuItem>
  );

  async function addToPool(): Promise<void> {
    const isAdded = await changeOne(resume.id, (selection) => call(copyResumes, { selection }));
    if (isAdded) toast.success(t`The candidate has been added to the talent pool`);
  }

  function exportData(): void {
    call(getCandidateExportLink, { id: resume.candidateId }, { quiet: true }).then(
      ({ url }) => saveLink(url),
      (error: Error) => {
        ignoreApiError(error);
        toast.error(error.message);
      },
    );
  }

  return (
    <>
      <Menu
        trigger={
          <IconButton
            variant="secondary"
            label={t`More actions`}
            tooltip={false}
            icon={<Ellipsis />}
            css={{ '&&': { flexGrow: 0 } }}
          />
        }
      >
        {canEdit && opens('edit', <Pencil />, t`Edit the resume`)}
        {canShare && opens('guest', <Send />, t`Send to a guest expert`)}
        {canMove && canSee.includes('pool.use') && !resume.isInPool && (
          <MenuItem icon={<Bookmark />} onSelect={addToPool}>{t`Add to the talent pool`}</MenuItem>
        )}
        {canMove && opens('copy', <CopyPlus />, t`Add to another job`)}
        {canMove && opens('move', <BriefcaseBusiness />, t`Move to another job`)}
        <MenuItem asChild icon={<Printer />}>
          <Link to={`/resumes/print?resumeId=${resume.id}`} target="_blank">{t`Print view`}</Link>
        </MenuItem>
        {canSee.includes('resumes.export') && (
          <MenuItem
            icon={<Download />}
            onSelect={exportData}
          >{t`Download all the candidate's data`}</MenuItem>
        )}
        {canDelete && (
          <>
            <MenuSeparator />
            {opens('delete', <Trash2 />, t`Delete the resume`)}
            {opens('erase', <UserRoundX />, t`Erase the candidate`)}
          </>
        )}
      </Menu>
      {dialog === 'edit' && <EditDialog {...props} />}
      {dialog === 'guest' && <GuestLinkDialog {...props} />}
      {(dialog === 'move' || dialog === 'copy') && (
        <OtherJobDialog {...props} isCopy={dialog === 'copy'} />
      )}
      {(dialog === 'delete' || dialog === 'erase') && (
        <RemovalDialog {...props} isErasure={dialog === 'erase'} onGone={onGone} />
      )}
    </>
  );
}
