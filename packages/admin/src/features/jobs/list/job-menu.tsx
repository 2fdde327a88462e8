import { copyJob, type JobRow, listJobs } from '@jazb/core/contract/jobs';
import { IconButton, Menu, MenuItem, MenuSeparator, toast, useCopy } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  Cable,
  CalendarClock,
  CalendarX,
  ClipboardPen,
  CodeXml,
  CopyPlus,
  Ellipsis,
  ExternalLink,
  Link2,
  Megaphone,
  Pause,
  Pencil,
  Play,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { call, ignoreApiError, revalidate, useCan } from '../../../shared';
import { JobBindingsDialog } from '../../job-boards';
import { JobTestDialog } from '../../tests';
import { usePublicLink } from '../use-public-link';
import { ScheduleDialog } from './schedule-dialog';
import type { SetJobStatus } from './use-job-status';

export function JobMenu({ job, onStatus }: { job: JobRow; onStatus: SetJobStatus }): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const copyText = useCopy();
  const link = usePublicLink(job.id);
  const canCreate = useCan('jobs.create');
  const canEditCopy = useCan('jobs.edit');
  const canEmbed = useCan('integration.manage');
  const [isScheduling, setIsScheduling] = useState(false);
  const [isChoosingTest, setIsChoosingTest] = useState(false);
  const [isBinding, setIsBinding] = useState(false);
  const { id, title, isActive, deactivateAt } = job;
  const { canEdit } = job.permissions;

  async function copy(): Promise<void> {
    const made = await call(copyJob, { id });
    toast.success(made.message);
    await (canEditCopy ? navigate(`/jobs/edit?jobId=${made.id}`) : revalidate(listJobs));
  }

  const trigger = (
    <IconButton
      label={t`Actions for “${title}”`}
      tooltip={false}
      icon={<Ellipsis />}
      css={{ position: 'relative' }}
    />
  );
  return (
    <>
      <Menu trigger={trigger}>
        {canEdit && (
          <>
            <MenuItem asChild icon={<Pencil />}>
              <Link to={`/jobs/edit?jobId=${id}`}>{t`Edit`}</Link>
            </MenuItem>
            <MenuItem
              icon={isActive ? <Pause /> : <Play />}
              onSelect={() => onStatus(job, { isActive: !isActive, deactivateAt: null })}
            >
              {isActive ? t`Deactivate` : t`Activate`}
            </MenuItem>
            {isActive && (
              <MenuItem icon={<CalendarClock />} onSelect={() => setIsScheduling(true)}>
                {deactivateAt ? t`Change the deactivation time` : t`Schedule deactivation`}
              </MenuItem>
            )}
            {deactivateAt && (
              <MenuItem
                icon={<CalendarX />}
                onSelect={() => onStatus(job, { isActive, deactivateAt: null })}
              >
                {t`Cancel the deactivation`}
              </MenuItem>
            )}
            <MenuItem
              icon={<ClipboardPen />}
              onSelect={() => setIsChoosingTest(true)}
            >{t`Test after applying`}</MenuItem>
          </>
        )}
        {canCreate && (
          <MenuItem icon={<CopyPlus />} onSelect={() => copy().catch(ignoreApiError)}>
            {t`Make a copy`}
          </MenuItem>
        )}
        {(canEdit || canCreate) && <MenuSeparator />}
        {canEdit && (
          <>
            <MenuItem asChild icon={<Megaphone />}>
              <Link to={`/jobs/publishers?jobId=${id}`}>{t`Publishers`}</Link>
            </MenuItem>
            <MenuItem
              icon={<Cable />}
              onSelect={() => setIsBinding(true)}
            >{t`Connect to job board ads`}</MenuItem>
          </>
        )}
        <MenuItem asChild icon={<ExternalLink />} disabled={!isActive || !link}>
          <a href={link} target="_blank" rel="noreferrer">{t`Open the public page`}</a>
        </MenuItem>
        <MenuItem icon={<Link2 />} disabled={!link} onSelect={() => link && copyText(link)}>
          {t`Copy the public link`}
        </MenuItem>
        {canEmbed && (
          <MenuItem asChild icon={<CodeXml />}>
            <Link to={`/setting/integration?jobId=${id}`}>{t`Embed code`}</Link>
          </MenuItem>
        )}
      </Menu>
      {isChoosingTest && <JobTestDialog jobId={id} onClose={() => setIsChoosingTest(false)} />}
      {isBinding && <JobBindingsDialog job={job} onClose={() => setIsBinding(false)} />}
      {isScheduling && <ScheduleDialog job={job} onClose={() => setIsScheduling(false)} />}
    </>
  );
}
