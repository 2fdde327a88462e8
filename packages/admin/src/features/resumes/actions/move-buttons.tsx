import type { Resume } from '@jazb/core/contract/resumes';
import { ArrowForward, Button, Menu, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArchiveRestore, ArchiveX, ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useShortcuts } from '../../../shared/review';
import { MoveButton } from '../moves/move-button';
import { MoveMenuItems } from '../moves/move-menu-items';
import { isArchived, stepBeside } from '../moves/move-rules';
import { useMoves } from '../moves/use-moves';

export function MoveButtons({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const moves = useMoves(resume.steps);
  const [isChoosing, setIsChoosing] = useState(false);
  const refusal = moves.refusalOf(resume);
  const archived = isArchived(resume);
  const onward = archived ? resume.lastStep : stepBeside(resume, resume.steps, 1);
  const step = onward?.name;
  const anchor = useShortcuts<HTMLButtonElement>({
    KeyA: onward && (() => moves.move(resume, onward)),
    KeyM: !refusal && (() => setIsChoosing(true)),
    KeyR: !archived && (() => moves.reject(resume)),
  });
  const anyStep = { ref: anchor, children: t`Change the step`, endIcon: <ChevronDown /> };

  return (
    <>
      {!archived && (
        <MoveButton
          refusal={refusal}
          icon={<ArchiveX />}
          css={{ color: '$dangerText' }}
          onClick={() => moves.reject(resume)}
        >
          {t`Reject`}
        </MoveButton>
      )}
      {refusal ? (
        <MoveButton refusal={refusal} {...anyStep} />
      ) : (
        <Menu open={isChoosing} onOpenChange={setIsChoosing} trigger={<Button {...anyStep} />}>
          <MoveMenuItems resume={resume} moves={moves} />
        </Menu>
      )}
      {onward && (
        <MoveButton
          refusal={refusal}
          variant="primary"
          icon={archived && <ArchiveRestore />}
          endIcon={!archived && <ArrowForward />}
          css={{ maxWidth: '100%' }}
          // The second click of a double click would send it on by another step.
          onClick={({ detail }) => detail < 2 && moves.move(resume, onward)}
        >
          <Text truncate>{archived ? t`Return to the cycle` : t`Move to “${step}”`}</Text>
        </MoveButton>
      )}
      {moves.dialog}
    </>
  );
}
