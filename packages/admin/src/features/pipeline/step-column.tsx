import { useDroppable } from '@dnd-kit/core';
import type { Board } from '@jazb/core/contract/pipeline';
import {
  colorTransition,
  darkTheme,
  Heading,
  IconButton,
  Row,
  styled,
  Text,
  toast,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useMoveRefusal } from '../resumes';
import { StepMark } from './step-mark';

const Root = styled('section', {
  display: 'flex',
  // Five steps fit beside the menu on a 1280 px screen.
  flex: '1 0 188px',
  flexDirection: 'column',
  minWidth: 0,
  maxWidth: 340,
  borderRadius: '$lg',
  backgroundColor: '$subtle',
  scrollSnapAlign: 'start',
  transition: colorTransition,
  [`.${darkTheme} &`]: { backgroundColor: '$surface' },
  '@phone': { flexBasis: 'calc(100% - 24px)', maxWidth: 'none' },
  '&[data-over="true"]': {
    backgroundColor: '$accentSoft',
    boxShadow: 'inset 0 0 0 1px $colors$accentBorder',
  },
});

interface StepColumnProps {
  job: Board['job'];
  step: Board['steps'][number];
  menu: ReactNode;
  children: ReactNode;
}

export function StepColumn({ job, step, menu, children }: StepColumnProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const refusal = useMoveRefusal()(step);
  const { setNodeRef, isOver } = useDroppable({ id: step.id });
  return (
    <Root ref={setNodeRef} aria-label={step.name} data-over={isOver}>
      <Row css={{ flex: 'none', gap: 6, height: 38, paddingInline: '$3 6px' }}>
        <StepMark job={job} step={step} />
        <Heading size="sm" css={{ display: 'flex', flex: 1, gap: '$2' }}>
          <Text truncate title={step.name}>
            {step.name}
          </Text>{' '}
          <Text tone="faint" weight="regular" css={{ flex: 'none' }}>
            {format.number(step.total)}
          </Text>
        </Heading>
        {refusal && (
          <IconButton
            size="sm"
            label={refusal}
            icon={<Lock size={14} />}
            // A touch screen shows no tooltip.
            onClick={() => toast.info(refusal, { id: refusal })}
          />
        )}
        {menu}
      </Row>
      {step.total === 0 && (
        <Text as="p" size="sm" tone="faint" align="center" css={{ paddingBlock: '$6' }}>
          {t`No resume in this step`}
        </Text>
      )}
      {children}
    </Root>
  );
}
