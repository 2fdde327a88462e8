import {
  Button,
  Card,
  CardHeader,
  Inline,
  Row,
  Stack,
  softTones,
  styled,
  Text,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan, useProfile } from '../../shared';

const Marker = styled('span', {
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: 32,
  height: 32,
  borderRadius: '$full',
  fontWeight: '$bold',
  variants: { tone: softTones },
});

interface StepProps {
  number: number;
  isDone?: boolean;
  title: string;
  description: string;
  /** The way to do it. */
  children: ReactNode;
}

function Step({ number, isDone, title, description, children }: StepProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  return (
    <Row
      as="li"
      gap={3}
      align="start"
      css={{ paddingBlockStart: '$4', borderBlockStart: '1px solid $border' }}
    >
      <Marker tone={isDone ? 'success' : 'accent'}>
        {isDone ? <Check role="img" aria-label={t`Done`} /> : format.number(number)}
      </Marker>
      <Inline grow gap={3}>
        <Stack gap={0} css={{ flex: '1 1 280px' }}>
          <Text weight="bold">{title}</Text>
          <Text tone="muted">{description}</Text>
        </Stack>
        {!isDone && children}
      </Inline>
    </Row>
  );
}

/** Whoever sets the company up brings the others in, and the others can ask for a hire. */
function WithColleagues(): ReactNode {
  const { t } = useLingui();
  const [canInvite, canRequest] = [useCan('members.manage'), useCan('requests.create')];
  if (!canInvite && !canRequest) return null;
  return (
    <Button asChild size="sm">
      <Link to={canInvite ? '/setting/invitation/invite' : '/recruitment-requests/create'}>
        {canInvite ? t`Invite a colleague` : t`Request new hires`}
      </Link>
    </Button>
  );
}

interface FirstStepsProps {
  hasJob: boolean;
  hasActiveJob: boolean;
}

export function FirstSteps({ hasJob, hasActiveJob }: FirstStepsProps): ReactElement {
  const { t } = useLingui();
  const { slug } = useProfile().company;
  const canPublish = useCan('jobs.edit');
  const canIntegrate = useCan('integration.manage');
  return (
    <Card as="section" padding="lg">
      <CardHeader title={t`Three steps to your first resume`} actions={<WithColleagues />} />
      <Stack as="ol">
        <Step
          number={1}
          isDone={hasActiveJob}
          title={t`Publish a job`}
          description={t`The form and the hiring steps are ready; you write the title and the duties.`}
        >
          <Button asChild variant="primary">
            <Link to={hasJob ? '/jobs' : '/jobs/create'}>
              {hasJob ? t`Activate a job` : t`Create your first job`}
            </Link>
          </Button>
        </Step>
        <Step
          number={2}
          title={t`Put it in front of candidates`}
          description={t`Publish it on job boards, add one line of code to your site, or share your careers page.`}
        >
          {hasActiveJob && canPublish && (
            <Button asChild>
              <Link to="/jobs/publishers">{t`Publishers`}</Link>
            </Button>
          )}
          {canIntegrate && (
            <Button asChild variant={hasActiveJob ? 'primary' : 'secondary'}>
              <Link to="/setting/integration">{t`Get the code and the link`}</Link>
            </Button>
          )}
        </Step>
        <Step
          number={3}
          title={t`Receive resumes`}
          description={t`Each application appears here and in its job's pipeline. Send one yourself to see how.`}
        >
          {hasActiveJob && (
            <Button asChild>
              <a
                href={`/jobOpportunity?company=${encodeURIComponent(slug)}`}
                target="_blank"
                rel="noreferrer"
              >{t`Open the careers page`}</a>
            </Button>
          )}
        </Step>
      </Stack>
    </Card>
  );
}
