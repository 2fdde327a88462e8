import type { ResumeFile } from '@jazb/core/contract/resume-shapes';
import { Avatar } from '@jazb/ui';
import type { ReactElement } from 'react';
import { resumeFileSource, useFileLink } from './file-source';

export function Photo({ file, name }: { file: ResumeFile; name: string }): ReactElement {
  return <Avatar size="xl" name={name} src={useFileLink(resumeFileSource(file.id)).data} />;
}
