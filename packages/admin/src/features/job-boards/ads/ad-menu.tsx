import {
  deleteJobBinding,
  type JobBinding,
  updateJobBinding,
} from '@jazb/core/contract/job-bindings';
import { DeleteDialog, IconButton, Menu, MenuItem, MenuSeparator, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  CalendarCheck,
  CalendarX,
  CodeXml,
  Ellipsis,
  ExternalLink,
  FileSpreadsheet,
  Pencil,
  Trash2,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { call, ignoreApiError } from '../../../shared';
import { EditAdDialog } from './ad-dialog';
import { isExpired } from './ad-summary';
import { PushDialog } from './push-dialog';

export function AdMenu({
  ad,
  onChanged,
}: {
  ad: JobBinding;
  onChanged: () => unknown;
}): ReactElement {
  const { t } = useLingui();
  const { id, jobTitle: title, jobId, url, jobBoard, canChange, canAddResumes } = ad;
  const [open, setOpen] = useState<'edit' | 'push' | 'delete'>();
  const close = (): void => setOpen(undefined);

  async function switchExpiry(): Promise<void> {
    const values = { id, jobTitle: title, url, code: ad.code, isExpired: !isExpired(ad) };
    toast.success((await call(updateJobBinding, values)).message);
    await onChanged();
  }

  return (
    <>
      <Menu
        trigger={
          <IconButton
            size="sm"
            label={t`Actions for “${title}”`}
            tooltip={false}
            icon={<Ellipsis />}
          />
        }
      >
        {url && (
          <MenuItem asChild icon={<ExternalLink />}>
            <a href={url} target="_blank" rel="noreferrer">{t`Open the ad`}</a>
          </MenuItem>
        )}
        <MenuItem asChild icon={<ExternalLink />}>
          <a
            href={jobBoard.panelUrl}
            target="_blank"
            rel="noreferrer"
          >{t`Open the employer panel`}</a>
        </MenuItem>
        {canAddResumes && (
          <>
            <MenuItem asChild icon={<FileSpreadsheet />}>
              <Link
                to={`/resumes/import?jobId=${jobId}&jobBindingId=${id}`}
              >{t`Import the board's export`}</Link>
            </MenuItem>
            <MenuItem
              icon={<CodeXml />}
              onSelect={() => setOpen('push')}
            >{t`Send applications by API`}</MenuItem>
          </>
        )}
        {canChange && (
          <>
            <MenuSeparator />
            <MenuItem icon={<Pencil />} onSelect={() => setOpen('edit')}>{t`Edit`}</MenuItem>
            <MenuItem
              icon={isExpired(ad) ? <CalendarCheck /> : <CalendarX />}
              onSelect={() => switchExpiry().catch(ignoreApiError)}
            >
              {isExpired(ad) ? t`Mark as live` : t`Mark as expired`}
            </MenuItem>
            <MenuItem
              danger
              icon={<Trash2 />}
              onSelect={() => setOpen('delete')}
            >{t`Delete`}</MenuItem>
          </>
        )}
      </Menu>
      {open === 'edit' && <EditAdDialog ad={ad} onSaved={onChanged} onClose={close} />}
      {open === 'push' && <PushDialog ad={ad} onClose={close} />}
      <DeleteDialog
        open={open === 'delete'}
        name={title}
        description={t`It is deleted only here, not on the board. Its resumes stay in their job.`}
        onConfirm={() => call(deleteJobBinding, { id }, { quiet: true }).then(onChanged)}
        onClose={close}
      />
    </>
  );
}
