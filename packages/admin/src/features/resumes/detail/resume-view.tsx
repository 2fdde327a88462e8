import type { ResumeFile } from '@jazb/core/contract/resume-shapes';
import type { Resume } from '@jazb/core/contract/resumes';
import { Stack, styled, type TabItem, Tabs, useBreakpoint } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useSearchParam } from '../../../shared';
import { resumeFileSource } from '../files/file-source';
import { FileViewer } from '../files/file-viewer';
import { Details } from './details';
import { History } from './history';
import { LaterSubmissions } from './later-submissions';
import { Notices } from './notices';

const Panes = styled('div', {
  variants: {
    split: {
      true: {
        display: 'grid',
        gridTemplate: 'minmax(0, 1fr) / minmax(340px, 2fr) minmax(0, 3fr)',
        height: '100%',
        '& > :first-child': { overflowY: 'auto', borderInlineEnd: '1px solid $border' },
      },
    },
  },
});

const Facts = styled('div', {
  position: 'relative',
  padding: '0 $4 $6',
  '@sm': { paddingInline: '$5' },
});

const InlineFile = styled('div', {
  overflow: 'hidden',
  border: '1px solid $border',
  borderRadius: '$md',
});

/** What the panel and the page share. The file sits beside the tabs or, if narrow, in one. */
export function ResumeView({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const [tab, setTab] = useSearchParam('tab');
  const [chosenFile, setChosenFile] = useState<ResumeFile>();
  const { files, laterSubmissions } = resume;
  const file = chosenFile ?? files.find(({ field }) => field === 'file');
  const isWide = useBreakpoint('lg');
  const viewer = file && (
    <FileViewer
      key={file.id}
      file={file}
      source={resumeFileSource(file.id)}
      isUnverified={!files.some(({ id }) => id === file.id)}
    />
  );

  function show(chosen: ResumeFile): void {
    setChosenFile(chosen);
    if (!isWide) setTab('file');
  }

  const tabs: (TabItem | false | undefined)[] = [
    {
      id: 'details',
      label: t`Details`,
      content: (
        <Stack gap={5}>
          <Notices resume={resume} />
          <Details details={resume} onShowFile={show} />
        </Stack>
      ),
    },
    !isWide && viewer && { id: 'file', label: t`File`, content: <InlineFile>{viewer}</InlineFile> },
    { id: 'history', label: t`History`, content: <History resume={resume} /> },
    laterSubmissions.length > 0 && {
      id: 'submissions',
      label: t`Later submissions`,
      count: laterSubmissions.length,
      content: <LaterSubmissions submissions={laterSubmissions} onShowFile={show} />,
    },
  ];

  return (
    <Panes split={isWide && Boolean(viewer)}>
      <Facts>
        <Tabs
          aria-label={t`Resume`}
          items={tabs.filter((item) => !!item)}
          value={tab ?? 'details'}
          onChange={setTab}
        />
      </Facts>
      {isWide && viewer}
    </Panes>
  );
}
