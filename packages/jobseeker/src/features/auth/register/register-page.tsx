import { Button, Callout, ConfirmDialog, Wizard } from '@jazb/ui';
import { useSearchParam } from '@jazb/ui/app';
import { Trans, useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { seekerPaths } from '../../../shared';
import { AuthLink, AuthPage } from '../auth-page';
import { AccountStep } from './account-step';
import { discard, draft, keep } from './draft';
import { ResumeStep } from './resume-step';

export function RegisterPage(): ReactElement {
  const { t } = useLingui();
  const [stepId, setStepId] = useSearchParam('step', { push: true });
  const firstStep = useStore(draft.$firstStep);
  const [lapse, setLapse] = useState<string>();
  const [isAsking, setIsAsking] = useState(false);
  const [starts, setStarts] = useState(0);
  const sent = stepId === 'account' && firstStep?.isSaved ? firstStep.sent : undefined;
  const goBack = (): void => setStepId(null);

  return (
    <AuthPage
      isWide
      title={t`Register as a job seeker`}
      description={t`Make your resume once, and send it to any job in one step.`}
      footer={
        <Trans>
          Already have an account? <AuthLink to={seekerPaths.login}>Log in</AuthLink>
        </Trans>
      }
    >
      <Wizard
        steps={[t`Your resume`, t`Code and password`]}
        current={sent ? 1 : 0}
        onStepChange={goBack}
      >
        {lapse && !sent && <Callout tone="warning">{lapse}</Callout>}
        {sent ? (
          <AccountStep
            sent={sent}
            onBack={goBack}
            onLapse={(reason) => {
              setLapse(reason);
              keep({ file: null, isSaved: false });
            }}
          />
        ) : (
          <ResumeStep key={starts} onDone={() => setStepId('account')} />
        )}
      </Wizard>
      {firstStep && (
        <Button
          variant="ghost"
          size="sm"
          css={{ alignSelf: 'center' }}
          onClick={() => setIsAsking(true)}
        >
          {t`Clear everything and start over`}
        </Button>
      )}
      <ConfirmDialog
        danger
        open={isAsking}
        title={t`Clear everything and start over`}
        description={t`What you have entered will be lost.`}
        confirmLabel={t`Clear`}
        onConfirm={() => {
          discard();
          setLapse(undefined);
          setStarts(starts + 1);
        }}
        onClose={() => setIsAsking(false)}
      />
    </AuthPage>
  );
}
