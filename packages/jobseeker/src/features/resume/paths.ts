import type { ResumeSection } from '@jazb/core/application';
import { seekerPaths } from '../../shared';

export const printPath = `${seekerPaths.resume}/print`;

/** The file is at the top of the page, and has no editor to open. */
export function editPath(part: ResumeSection | 'file'): string {
  return part === 'file' ? seekerPaths.resume : `${seekerPaths.resume}?edit=${part}`;
}
