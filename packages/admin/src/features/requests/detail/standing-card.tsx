import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import {
  Button,
  type ButtonProps,
  Card,
  Inline,
  Stack,
  Text,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BriefcaseBusiness, Megaphone, Pencil, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan, useProfile } from '../../../shared';
import { requestFormPath } from '../paths';
import { type Decision, decisions, decisionsAmong, type Intent } from './decisions';
import { isolated } from './log-sentence';

export interface ActionsProps {
  request: RequestDetail;
  onChoose: (intent: Intent) => void;
}

function useStanding(request: RequestDetail): string {
  const { t } = useLingui();
  const format = useFormat();
  const day = request.postponedUntil ? format.date(request.postponedUntil) : '';
  const step = request.stepName;
  const { type, approvers = [] } = request.steps[request.stepIndex] ?? {};
  const names = new Intl.ListFormat(useLocale(), {
    type: type === 'all' ? 'conjunction' : 'disjunction',
  }).format(approvers.filter((one) => !one.hasConfirmed).map(({ name }) => isolated(name)));
  const waitingForOthers = names
    ? t`It is waiting for ${names} to decide at “${step}”.`
    : t`It is waiting for a decision at “${step}”.`;
  return {
    waiting: request.isAwaitingMe
      ? t`It is waiting for your decision at “${step}”.`
      : waitingForOthers,
    postponed: t`It is postponed, and returns on ${day}.`,
    confirmed: t`It has passed every step, and can be published as a job.`,
    rejected: t`It was rejected at “${step}”.`,
    published:
      request.isJobActive === false
        ? t`Its job has been created, but is not live: candidates cannot see it until it is activated.`
        : t`It has been published as a job.`,
    cancelled: t`It was cancelled.`,
  }[request.status];
}

const variants: Partial<Record<Decision, ButtonProps['variant']>> = {
  confirm: 'primary',
  reopen: 'primary',
  cancel: 'dangerGhost',
};

/** Where the request stands, and what this member can do about it in their own right. */
export function StandingCard({ request, onChoose }: ActionsProps): ReactElement {
  const { t, i18n } = useLingui();
  const { id, status, actions, jobId } = request;
  const isEnded = status === 'rejected' || status === 'cancelled';
  const endingNote = isEnded && request.log[0]?.note;
  const jobPath = useCan('resumes.view') ? `/jobs/pipeline?jobId=${jobId}` : '/jobs';
  const canSeeJobs = useCan('jobs.view');
  const isMine = useProfile().user.userId === request.requester.id;
  const mayAskAgain = useCan('requests.create') && isMine && isEnded;
  const standing = useStanding(request);
  return (
    <Card as="section" aria-label={t`Status and actions`}>
      <Inline justify="between" gap={3}>
        <Stack gap={0} css={{ flex: '1 1 260px' }}>
          <Text weight="medium">{standing}</Text>
          {endingNote && (
            <Text multiline tone="muted">
              {endingNote}
            </Text>
          )}
        </Stack>
        <Inline css={{ '&:empty': { display: 'none' }, '@phone': { '&, & > *': { flexGrow: 1 } } }}>
          {actions.includes('edit') && (
            <Button asChild icon={<Pencil />}>
              <Link to={`${requestFormPath}?requestId=${id}`}>{t`Edit`}</Link>
            </Button>
          )}
          {actions.includes('publish') && (
            <Button
              asChild
              variant={status === 'confirmed' ? 'primary' : 'soft'}
              icon={<Megaphone />}
            >
              <Link to={`/jobs/create?requestId=${id}`}>
                {status === 'confirmed' ? t`Publish as a job` : t`Confirm and publish`}
              </Link>
            </Button>
          )}
          {decisionsAmong(actions).map((decision) => {
            const { Icon, label } = decisions[decision];
            return (
              <Button
                key={decision}
                icon={<Icon />}
                variant={variants[decision]}
                onClick={() => onChoose({ decision, isOverride: false })}
              >
                {i18n._(label)}
              </Button>
            );
          })}
          {mayAskAgain && (
            <Button asChild icon={<RotateCcw />}>
              <Link to={`${requestFormPath}?copyOf=${id}`}>{t`Ask again`}</Link>
            </Button>
          )}
          {jobId && canSeeJobs && (
            <Button asChild icon={<BriefcaseBusiness />}>
              <Link to={jobPath}>{t`Open the job`}</Link>
            </Button>
          )}
        </Inline>
      </Inline>
    </Card>
  );
}
