import type { InputOf } from '@jazb/core/contract/operation';
import type * as api from '@jazb/core/contract/spreadsheets';
import { toast } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { call, ignoreApiError, saveLink } from '../../shared';

type Selection = InputOf<typeof api.exportResumes>['selection'];

export interface ResumeExport {
  /** Starts the download. A refusal is shown, and does not reject. */
  exportResumes: (selection: Selection) => Promise<void>;
  isExporting: boolean;
}

export function useExportResumes(): ResumeExport {
  const { t } = useLingui();
  const [isExporting, setIsExporting] = useState(false);

  async function exportResumes(selection: Selection): Promise<void> {
    setIsExporting(true);
    try {
      // Loaded on demand, so that the board does not carry the import's schemas.
      const contract = await import('@jazb/core/contract/spreadsheets');
      const { url, count } = await call(contract.exportResumes, { selection });
      if (count === 0) return void toast.info(t`No resume matches this selection`);
      saveLink(url);
      toast.success(
        t`${plural(count, { one: 'Downloading # resume as Excel', other: 'Downloading # resumes as Excel' })}`,
      );
    } catch (error) {
      ignoreApiError(error);
    } finally {
      setIsExporting(false);
    }
  }

  return { exportResumes, isExporting };
}
