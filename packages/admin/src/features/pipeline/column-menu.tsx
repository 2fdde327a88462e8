import type { Call } from '@jazb/core/client';
import { type BulkResult, moveResumes, transferStep } from '@jazb/core/contract/bulk';
import type { Board, Move } from '@jazb/core/contract/pipeline';
import { archiveStepId } from '@jazb/core/domain';
import {
  ArrowForward,
  Callout,
  ConfirmDialog,
  IconButton,
  Menu,
  MenuItem,
  MenuSeparator,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArchiveX, Ellipsis, ListChecks, Zap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { call } from '../../shared';
import { type Bulk, useCountWords } from '../resume-list';
import { RejectDialog, reasonsInput } from '../resumes';
import { useRulesPath } from './step-mark';

interface ColumnMenuProps {
  board: Board;
  step: Board['steps'][number];
  isFiltered: boolean;
  bulk: Bulk;
}

export function ColumnMenu({ board, step, isFiltered, bulk }: ColumnMenuProps): ReactElement {
  const { t } = useLingui();
  const [asking, setAsking] = useState<'advance' | 'reject'>();
  const close = (): void => setAsking(undefined);
  const next = board.steps[board.steps.indexOf(step) + 1];
  const [from, to] = [step.name, next?.name ?? ''];
  const subject = useCountWords()(step.total);
  const scope = isFiltered
    ? t`Only the resumes in “${from}” that match the filters.`
    : t`Every resume in “${from}”.`;
  const rulesPath = useRulesPath(board.job);
  const isEmpty = step.total === 0;

  const stepId = step.id;
  const selection = { filter: { ...bulk.listed.filter, stepId } };

  /** "All" is what the column shows, so resumes that a filter hides are left alone. */
  function transfer(move: Move, send: Call): Promise<BulkResult> {
    return isFiltered
      ? send(moveResumes, { selection, ...move }, { quiet: true })
      : send(transferStep, { jobId: board.job.id, stepId, ...move }, { quiet: true });
  }

  return (
    <>
      <Menu
        trigger={
          <IconButton
            size="sm"
            tooltip={false}
            label={t`Actions for the step “${from}”`}
            icon={<Ellipsis />}
          />
        }
      >
        <MenuItem icon={<ListChecks />} disabled={isEmpty} onSelect={() => bulk.selectAll(step.id)}>
          {t`Select all`}
        </MenuItem>
        {rulesPath && (
          <MenuItem asChild icon={<Zap />}>
            <Link to={`${rulesPath}&stepId=${stepId}`}>{t`Step rules`}</Link>
          </MenuItem>
        )}
        {step.canMove && (
          <>
            {next && (
              <MenuItem
                icon={<ArrowForward />}
                disabled={isEmpty}
                onSelect={() => setAsking('advance')}
              >
                {t`Move all to the next step`}
              </MenuItem>
            )}
            <MenuSeparator />
            <MenuItem
              danger
              icon={<ArchiveX />}
              disabled={isEmpty}
              onSelect={() => setAsking('reject')}
            >
              {t`Reject all`}
            </MenuItem>
          </>
        )}
      </Menu>
      {asking === 'advance' && next && (
        <ConfirmDialog
          open
          title={t`Move ${subject} to “${to}”?`}
          description={scope}
          confirmLabel={t`Move`}
          onConfirm={async () => {
            const result = await transfer({ newStepId: next.id }, call);
            bulk.report(result, (resumes) => t`Moved ${resumes} to “${to}”`);
          }}
          onClose={close}
        >
          {next.messagesOnEntry && (
            <Callout tone="warning">{t`A rule of the next step messages candidates`}</Callout>
          )}
        </ConfirmDialog>
      )}
      {asking === 'reject' && (
        <RejectDialog
          name={subject}
          selection={selection}
          wording={{
            title: t({ message: `Reject ${subject}`, context: 'several resumes' }),
            description: scope,
          }}
          onReject={async (rejection, send) => {
            const move = { newStepId: archiveStepId, rejectReasons: reasonsInput(rejection) };
            bulk.report(
              await transfer(move, send),
              (resumes) => t`Rejected and archived ${resumes}`,
            );
          }}
          onClose={close}
        />
      )}
    </>
  );
}
