import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { ellipsis, Text, useFormat } from '@jazb/ui';
import type { ReactElement } from 'react';

export function ResumeOrigin({ resume }: { resume: ResumeRow }): ReactElement {
  const format = useFormat();
  return (
    <Text size="sm" css={{ '@phone': { ...ellipsis, display: 'block' } }}>
      <bdi>{resume.job.title}</bdi>
      <Text css={{ '@phone': { display: 'none' } }}>
        {' '}
        – {format.relativeTime(resume.receivedAt)}
      </Text>
    </Text>
  );
}
