import { Drawer, IconButton, Inline } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ChevronDown, ChevronUp, Maximize2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { fullName, Loaded, useSetSearchParams } from '../../shared';
import { useShortcuts } from '../../shared/review';
import { ResumeActions } from './detail/resume-actions';
import { ResumeOrigin } from './detail/resume-origin';
import { ResumeView } from './detail/resume-view';
import { ShortcutList } from './detail/shortcut-list';
import { StepBadge } from './step-badge';
import { useResume } from './use-resume';

interface ResumePanelProps {
  resumeId: number;
  /** Its neighbours in the column or list that it was opened from. */
  previousId?: number;
  nextId?: number;
}

export function ResumePanel({ resumeId, previousId, nextId }: ResumePanelProps): ReactElement {
  const { t } = useLingui();
  const setParams = useSetSearchParams();
  const query = useResume(resumeId);
  const resume = query.data;

  const close = (): void => setParams({ resumeId: null, tab: null });
  const anchor = useShortcuts({
    KeyJ: leadingTo(nextId).onClick,
    KeyK: leadingTo(previousId).onClick,
  });

  function leadingTo(id: number | undefined): { 'aria-disabled': boolean; onClick: () => void } {
    return { 'aria-disabled': !id, onClick: () => id && setParams({ resumeId: id }) };
  }

  return (
    <Drawer
      open
      flush
      size="wide"
      onClose={close}
      title={
        <Inline as="span" ref={anchor} css={{ rowGap: 0 }}>
          <bdi>{resume ? fullName(resume) : t`Resume`}</bdi>
          {resume && <StepBadge resume={resume} />}
        </Inline>
      }
      description={resume && <ResumeOrigin resume={resume} />}
      headerActions={
        <>
          <ShortcutList />
          <IconButton
            size="sm"
            label={t`Previous resume`}
            icon={<ChevronUp />}
            {...leadingTo(previousId)}
          />
          <IconButton
            size="sm"
            label={t`Next resume`}
            icon={<ChevronDown />}
            {...leadingTo(nextId)}
          />
          <IconButton
            asChild
            size="sm"
            label={t`Open as a page`}
            icon={<Maximize2 size={14} />}
            css={{ '@phone': { display: 'none' } }}
          >
            <Link to={`/resumes/detail?resumeId=${resumeId}`} />
          </IconButton>
        </>
      }
      footer={resume && <ResumeActions key={resumeId} resume={resume} onGone={close} />}
    >
      <Loaded query={query}>{(loaded) => <ResumeView key={loaded.id} resume={loaded} />}</Loaded>
    </Drawer>
  );
}
