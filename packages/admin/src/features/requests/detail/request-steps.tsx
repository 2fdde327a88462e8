import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import { flowStepTypes, optionText } from '@jazb/core/domain';
import { Badge, Card, CardHeader, Inline, Stack, Text, TextLink, Timeline } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useProfile } from '../../../shared';

type Step = RequestDetail['steps'][number];

const timelineStatuses = {
  completed: 'completed',
  overridden: 'pending',
  active: 'inProgress',
  rejected: 'rejected',
  pending: 'pending',
} as const;

function Approvers({ step: { approvers, state, type } }: { step: Step }): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <Stack gap={1}>
      {approvers.length > 1 && (
        <Text size="xs" tone="faint">
          {optionText(flowStepTypes, type, i18n)}
        </Text>
      )}
      <Stack as="ul" gap={1}>
        {approvers.map(({ id, name, hasConfirmed, confirmedByName, standInName }) => (
          <li key={id}>
            <Inline justify="between" css={{ rowGap: 0 }}>
              <bdi>{name}</bdi>
              {hasConfirmed && <Badge tone="success">{t`Has confirmed`}</Badge>}
              {!hasConfirmed && state === 'active' && <Badge>{t`Yet to decide`}</Badge>}
            </Inline>
            {confirmedByName && (
              <Text size="xs" tone="faint">
                <Trans>
                  Confirmed by their stand-in, <bdi>{confirmedByName}</bdi>
                </Trans>
              </Text>
            )}
            {standInName && !hasConfirmed && (
              <Text size="xs" tone="faint">
                <Trans>
                  Stand-in: <bdi>{standInName}</bdi>
                </Trans>
              </Text>
            )}
          </li>
        ))}
      </Stack>
    </Stack>
  );
}

export function RequestSteps({ request }: { request: RequestDetail }): ReactElement {
  const { t } = useLingui();
  const { userId } = useProfile().user;
  const { steps, status, stepIndex } = request;
  const isStillToDecide =
    (status === 'waiting' || status === 'postponed') &&
    steps
      .slice(stepIndex)
      .some(({ approvers }) => approvers.some((one) => one.id === userId && !one.hasConfirmed));
  const title = t`Approval steps`;
  return (
    <Card as="section" aria-label={title}>
      <CardHeader title={title} description={<bdi>{request.flowName}</bdi>} />
      <Stack>
        <Timeline
          items={steps.map((step) => ({
            id: step.name,
            title: <bdi>{step.name}</bdi>,
            status: timelineStatuses[step.state],
            meta: step.state === 'overridden' && <Badge tone="warning">{t`Override`}</Badge>,
            description: <Approvers step={step} />,
          }))}
        />
        {isStillToDecide && (
          <Text size="sm" tone="muted">
            {t`Going on leave?`}{' '}
            <TextLink asChild css={{ textDecoration: 'underline' }}>
              <Link to="/setting/edit-user">{t`Name a stand-in`}</Link>
            </TextLink>
          </Text>
        )}
      </Stack>
    </Card>
  );
}
