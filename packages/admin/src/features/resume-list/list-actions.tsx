import { IconButton, Menu, MenuItem } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Download, FileSpreadsheet, Files, Plus, UserRoundPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useCan } from '../../shared';
import { BarButton } from '../../shared/review';
import { AddResumeDialog } from '../mass-upload';
import { useExportResumes } from '../spreadsheets';
import type { Filter } from './filters/filter-params';

/** The three ways in for resumes that did not come by an application. */
export function AddResumesMenu({ jobId }: { jobId?: number | null }): ReactNode {
  const { t } = useLingui();
  const [isAdding, setAdding] = useState(false);
  const search = jobId ? `?jobId=${jobId}` : '';
  if (!useCan('resumes.edit')) return null;
  return (
    <>
      <Menu trigger={<BarButton variant="primary" icon={<Plus />} text={t`Add resumes`} />}>
        <MenuItem icon={<UserRoundPlus />} onSelect={() => setAdding(true)}>
          {t`Add one by hand`}
        </MenuItem>
        <MenuItem asChild icon={<Files />}>
          <Link to={`/resumes/mass-upload${search}`}>{t`Mass upload`}</Link>
        </MenuItem>
        <MenuItem asChild icon={<FileSpreadsheet />}>
          <Link to={`/resumes/import${search}`}>{t`Spreadsheet import`}</Link>
        </MenuItem>
      </Menu>
      <AddResumeDialog jobId={jobId} open={isAdding} onOpenChange={setAdding} />
    </>
  );
}

/** Exports everything that the screen lists, loaded or not. */
export function ExportButton({ filter }: { filter: Filter }): ReactNode {
  const { t } = useLingui();
  const { exportResumes, isExporting } = useExportResumes();
  return (
    useCan('resumes.export') && (
      <IconButton
        variant="secondary"
        label={t`Export to Excel`}
        icon={<Download />}
        loading={isExporting}
        onClick={() => exportResumes({ filter })}
      />
    )
  );
}
