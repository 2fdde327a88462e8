import type { Board } from '@jazb/core/contract/pipeline';
import { IconButton, Menu, MenuItem, MenuSeparator, Row } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  Cable,
  CircleOff,
  CodeXml,
  Columns3,
  Ellipsis,
  Megaphone,
  Pencil,
  Zap,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { useCan } from '../../shared';
import { JobSelect } from '../../shared/catalogue';
import { JobBindingsDialog } from '../job-boards';
import { AddResumesMenu, ExportButton, type Filter, useBulkReport } from '../resume-list';
import { CloseJobDialog } from './close-job-dialog';
import { useRulesPath } from './step-mark';

interface JobActionsProps {
  job: Board['job'] | undefined;
  /** What is shown, for the export. */
  filter: Filter;
}

export function JobActions({ job, filter }: JobActionsProps): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const canEmbed = useCan('integration.manage');
  const rulesPath = useRulesPath(job);
  const [isClosing, setClosing] = useState(false);
  const [isBinding, setBinding] = useState(false);
  const { report, dialog } = useBulkReport();
  const links = [
    {
      to: job?.canEdit && `/jobs/edit?jobId=${job.id}`,
      label: t`Edit the job`,
      icon: <Pencil />,
      hasButton: true,
    },
    { to: rulesPath, label: t`Step rules`, icon: <Zap />, hasButton: true },
    {
      to: job && `/resumes/test-comparison?jobId=${job.id}`,
      label: t`Compare test results`,
      icon: <Columns3 />,
    },
    {
      to: job && canEmbed && `/setting/integration?jobId=${job.id}`,
      label: t`Embed code`,
      icon: <CodeXml />,
    },
    {
      to: job?.canEdit && `/jobs/publishers?jobId=${job.id}`,
      label: t`Publishers`,
      icon: <Megaphone />,
    },
  ].flatMap(({ to, ...link }) => (to ? { to, ...link } : []));
  return (
    <Row css={{ '@phone': { width: 'calc(100vw - 32px)' } }}>
      <JobSelect
        aria-label={t`Go to another job`}
        placeholder={t`Go to another job`}
        value={null}
        onChange={(id) => navigate(`/jobs/pipeline?jobId=${id}`)}
        css={{ '@sm': { width: 220 } }}
      />
      {links
        .filter(({ hasButton }) => hasButton)
        .map(({ to, label, icon }) => (
          <IconButton
            key={to}
            asChild
            variant="secondary"
            label={label}
            icon={icon}
            css={{ '@phone': { display: 'none' } }}
          >
            <Link to={to} />
          </IconButton>
        ))}
      {job && <ExportButton filter={filter} />}
      {job?.canAddResumes && <AddResumesMenu jobId={job.id} />}
      {job && (
        <Menu
          trigger={
            <IconButton
              variant="secondary"
              label={t`More for this job`}
              tooltip={false}
              icon={<Ellipsis />}
            />
          }
        >
          {links.map(({ to, label, icon }) => (
            <MenuItem key={to} asChild icon={icon}>
              <Link to={to}>{label}</Link>
            </MenuItem>
          ))}
          {job.canEdit && (
            <MenuItem
              icon={<Cable />}
              onSelect={() => setBinding(true)}
            >{t`Connect to job board ads`}</MenuItem>
          )}
          {job.canEdit && (job.isActive || job.waitingCount > 0) && (
            <>
              <MenuSeparator />
              <MenuItem danger icon={<CircleOff />} onSelect={() => setClosing(true)}>
                {t`Close the job`}
              </MenuItem>
            </>
          )}
        </Menu>
      )}
      {job && isBinding && <JobBindingsDialog job={job} onClose={() => setBinding(false)} />}
      {job && isClosing ? (
        <CloseJobDialog job={job} report={report} onClose={() => setClosing(false)} />
      ) : (
        dialog
      )}
    </Row>
  );
}
