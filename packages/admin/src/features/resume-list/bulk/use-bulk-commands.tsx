import { ArrowForward } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  ArchiveX,
  BriefcaseBusiness,
  ClipboardPen,
  Columns3,
  FileSpreadsheet,
  Scale,
  Send,
  Sparkles,
  Tag,
  UserRoundCheck,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useCan } from '../../../shared';
import { isArchived } from '../../resumes';
import { useExportResumes } from '../../spreadsheets';
import { jobIdOf } from './move-dialogs';
import type { Bulk, BulkAction } from './use-bulk';
import type { Target } from './use-selection';

export interface BulkCommand {
  label: string;
  icon: ReactNode;
  danger?: boolean;
  run: () => void;
}

const mostCompared = 6;

/** What can be done with this selection, the most used first. */
export function useBulkCommands(bulk: Bulk, target: Target): BulkCommand[] {
  const { t } = useLingui();
  const navigate = useNavigate();
  const canExport = useCan('resumes.export');
  const { exportResumes } = useExportResumes();
  const { resumes, selection } = target;
  const isInCycle = resumes.length > 0 ? !resumes.every(isArchived) : !selection.filter?.isArchived;

  const asking = (action: BulkAction, look: Omit<BulkCommand, 'run'>): BulkCommand | false =>
    bulk.allows(action) && { ...look, run: () => bulk.ask(action) };
  const ids = resumes.map(({ id }) => id).join(',');

  return [
    isInCycle && asking('advance', { label: t`Next step`, icon: <ArrowForward /> }),
    Boolean(jobIdOf(target)) &&
      asking('move', { label: isInCycle ? t`Move` : t`Return to the cycle`, icon: <Columns3 /> }),
    isInCycle && asking('reject', { label: t`Reject`, icon: <ArchiveX />, danger: true }),
    asking('message', { label: t`Message`, icon: <Send /> }),
    asking('tag', { label: t`Tag`, icon: <Tag /> }),
    asking('assign', { label: t`Assignee`, icon: <UserRoundCheck /> }),
    resumes.length > 1 &&
      resumes.length <= mostCompared && {
        label: t`Compare`,
        icon: <Scale />,
        run: () => navigate(`/resumes/compare?ids=${ids}`),
      },
    isInCycle && asking('test', { label: t`Send a test`, icon: <ClipboardPen /> }),
    asking('addToJob', { label: t`Add to a job`, icon: <BriefcaseBusiness /> }),
    asking('addToPool', { label: t`Add to the talent pool`, icon: <Sparkles /> }),
    canExport && {
      label: t`Export to Excel`,
      icon: <FileSpreadsheet />,
      run: () => exportResumes(selection),
    },
  ].filter((command) => command !== false);
}
