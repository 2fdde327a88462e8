import type { ResumeRow } from '@jazb/core/contract/resume-shapes';
import { Checkbox, styled } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { MouseEvent, ReactElement } from 'react';
import { fullName } from '../../../shared';
import type { Bulk } from '../bulk/use-bulk';

// Above the link that covers the row, and wider than the box so that a near miss opens nothing.
const Reach = styled('span', {
  position: 'relative',
  zIndex: 1,
  display: 'flex',
  flex: 'none',
  margin: '-$2',
  padding: '$2',
  cursor: 'pointer',
  userSelect: 'none',
});

interface SelectBoxProps {
  resume: ResumeRow;
  /** Its list, for a range. */
  rows: ResumeRow[];
  bulk: Bulk;
}

const handledAbove = (): void => undefined;

export function SelectBox({ resume, rows, bulk }: SelectBoxProps): ReactElement {
  const { t } = useLingui();
  const name = fullName(resume);
  return (
    <Reach onClick={({ shiftKey }: MouseEvent) => bulk.toggle(resume, shiftKey ? rows : undefined)}>
      <Checkbox aria-label={t`Select ${name}`} value={bulk.has(resume)} onChange={handledAbove} />
    </Reach>
  );
}
