import type { ResumeFile } from '@jazb/core/contract/resume-shapes';
import type { Resume } from '@jazb/core/contract/resumes';
import { Stack, styled, type TabItem, Tabs, useBreakpoint } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useCan, useSearchParam } from '../../../shared';
import { useShortcuts } from '../../../shared/review';
import { ResumeChecklists } from '../../checks';
import { InterviewsTab } from '../../interviews';
import { MessagesTab } from '../../messages';
import { NotesTab } from '../../notes';
import { OffersTab } from '../../offers';
import { ScoresTab } from '../../scores';
import { TestsTab } from '../../sittings';
import { ResumeTasks } from '../../tasks';
import { FilesTab } from '../files/attachments';
import { resumeFileSource } from '../files/file-source';
import { FileViewer } from '../files/file-viewer';
import { Details } from './details';
import { History } from './history';
import { LaterSubmissions } from './later-submissions';
import { InactiveJobNotice, Notices } from './notices';
import { Properties } from './properties';
import { Section } from './section';

const Panes = styled('div', {
  variants: {
    split: {
      true: {
        display: 'grid',
        gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr)',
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
  '& [role=tab]': { paddingInline: '$2', fontSize: '$sm' },
  // Beside the file the tabs take two lines, where an underline would point at the wrong one.
  '@lg': {
    '& [role=tablist]': { flexWrap: 'wrap', gap: 2, paddingBlock: '$1 $2' },
    '& [role=tab]': { height: '$controlSm', borderRadius: '$md' },
    '& [role=tab][data-state=active]': {
      backgroundColor: '$accentSoft',
      boxShadow: 'none',
      color: '$accentText',
    },
  },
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
  const [chosenId, setChosenId] = useState<number>();
  const [noteRequests, setNoteRequests] = useState(0);
  const { files, attachments, laterSubmissions } = resume;
  const laterFiles = laterSubmissions.flatMap((submission) => submission.files);
  const file =
    [...files, ...attachments, ...laterFiles].find(({ id }) => id === chosenId) ??
    files.find(({ field }) => field === 'file');
  const canSeeMessages = useCan('messages.send');
  const isWide = useBreakpoint('lg');
  const viewer = file && (
    <FileViewer
      key={file.id}
      file={file}
      source={resumeFileSource(file.id)}
      isUnverified={laterFiles.includes(file)}
    />
  );

  function open(id: string, isToWrite = false): void {
    setTab(id);
    setNoteRequests(isToWrite ? noteRequests + 1 : 0);
  }
  const anchor = useShortcuts({ KeyN: () => open('notes', true), KeyS: () => open('scores') });

  function show({ id }: ResumeFile): void {
    setChosenId(id);
    if (!isWide) setTab('file');
  }

  const work = (id: string, label: string, count: number, content: ReactNode): TabItem => ({
    id,
    label,
    count: count || undefined,
    content: (
      <Stack>
        <InactiveJobNotice resume={resume} />
        {content}
      </Stack>
    ),
  });
  const tabs: (TabItem | false | undefined)[] = [
    {
      id: 'details',
      label: t`Details`,
      content: (
        <Stack gap={5}>
          <Notices resume={resume} />
          <Details details={resume} isFromFile={resume.hasRecordsFromFile} />
        </Stack>
      ),
    },
    !isWide && viewer && { id: 'file', label: t`File`, content: <InlineFile>{viewer}</InlineFile> },
    work(
      'notes',
      t`Notes`,
      resume.noteCount,
      <NotesTab resume={resume} focusRequests={noteRequests} />,
    ),
    !resume.job.isPool && work('interviews', t`Interview`, 0, <InterviewsTab resume={resume} />),
    work('tests', t`Tests`, resume.testCount, <TestsTab resume={resume} />),
    work('scores', t`Scores`, resume.scoreCount, <ScoresTab resume={resume} />),
    work(
      'tasks',
      t`Follow-up`,
      resume.openTaskCount,
      <>
        <ResumeTasks resume={resume} />
        <Section title={t`Checklists`}>
          <ResumeChecklists resume={resume} />
        </Section>
      </>,
    ),
    work(
      'files',
      t`Attachments`,
      files.length + attachments.length,
      <FilesTab resume={resume} onShow={show} />,
    ),
    canSeeMessages && {
      id: 'messages',
      label: t`Messages`,
      content: <MessagesTab resume={resume} />,
    },
    resume.permissions.canOffer && work('offer', t`Offer`, 0, <OffersTab resume={resume} />),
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
      <Facts ref={anchor}>
        <Properties resume={resume} />
        <Tabs
          aria-label={t`Resume`}
          items={tabs.filter((item) => !!item)}
          value={tab ?? 'details'}
          onChange={open}
        />
      </Facts>
      {isWide && viewer}
    </Panes>
  );
}
