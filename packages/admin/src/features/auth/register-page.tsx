import {
  checkRegistrant,
  register,
  registeringCompany,
  registrant,
} from '@jazb/core/contract/auth';
import { passwordsMatch } from '@jazb/core/fields';
import { ArrowBack, ArrowForward, Button, PageLoader, Row, Wizard } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, Suspense, useEffect, useState } from 'react';
import * as z from 'zod/mini';
import {
  Form,
  FormFailure,
  lazyPart,
  SubmitButton,
  session,
  useOperationForm,
  useSearchParam,
  useSetSearchParams,
} from '../../shared';
import { AuthLink } from './auth-link';
import { AuthPage } from './auth-page';
import { blankPassword, NewPasswordFields, newPassword } from './new-password-fields';
import { blankRegistrant, RegistrantFields } from './registrant-fields';
import { registrationDraft } from './registration-draft';

// Its selects weigh 50 kB, which the first step does not need.
const CompanyFields = lazyPart<object>(
  async () => (await import('./company-fields')).CompanyFields,
);

const accountSchema = z.extend(registrant, newPassword).check(passwordsMatch());

export function RegisterPage(): ReactElement {
  const { t } = useLingui();
  const [stepId, setStepId] = useSearchParam('step', { push: true });
  const setParams = useSetSearchParams();
  // The draft holds no password, so a reload returns to the first step.
  const [isAccountChecked, setIsAccountChecked] = useState(false);
  const step = stepId === 'company' && isAccountChecked ? 1 : 0;
  const setStep = (next: number): void => setStepId(next === 0 ? null : 'company');
  const { company: keptCompany, ...keptPerson } = registrationDraft.$firstStep.get() ?? {};

  const accountForm = useOperationForm({
    schema: accountSchema,
    defaultValues: { ...blankRegistrant, ...keptPerson, ...blankPassword },
    onSubmit: async ({ password, passwordRepeat, ...person }, send) => {
      await send(checkRegistrant, person);
      registrationDraft.keep({ ...registrationDraft.$firstStep.get(), ...person });
      setIsAccountChecked(true);
      setStep(1);
    },
  });

  const companyForm = useOperationForm({
    schema: registeringCompany,
    defaultValues: { name: '', site: '', numberEmployees: null, jobFieldId: null, ...keptCompany },
    onSubmit: async (company, send) => {
      const { passwordRepeat, ...account } = accountForm.getValues();
      const grant = await send(register, { ...company, ...account });
      registrationDraft.purge();
      session.start(grant);
    },
  });

  useEffect(() => {
    if (stepId && !isAccountChecked) setParams({ step: null });
  }, [stepId, isAccountChecked, setParams]);

  useEffect(() => {
    // Forward must not carry an edited account past its checks.
    const account = accountForm.watch((_, { type }) => type && setIsAccountChecked(false));
    const company = companyForm.watch((_, { type }) => {
      const draft = registrationDraft.$firstStep.get();
      if (type && draft) registrationDraft.keep({ ...draft, company: companyForm.getValues() });
    });
    return () => {
      account.unsubscribe();
      company.unsubscribe();
    };
  }, [accountForm.watch, companyForm.watch, companyForm.getValues]);

  return (
    <AuthPage
      title={t`Register your company`}
      footer={
        <Trans>
          Already have an account? <AuthLink to="/login">Log in</AuthLink>
        </Trans>
      }
    >
      <Wizard steps={[t`Your account`, t`Your company`]} current={step} onStepChange={setStep}>
        {step === 0 ? (
          <Form key="account" form={accountForm}>
            <RegistrantFields />
            <NewPasswordFields />
            <FormFailure form={accountForm} />
            <SubmitButton
              form={accountForm}
              size="lg"
              endIcon={<ArrowForward />}
            >{t`Continue`}</SubmitButton>
          </Form>
        ) : (
          <Form key="company" form={companyForm}>
            <Suspense fallback={<PageLoader />}>
              <CompanyFields />
            </Suspense>
            <FormFailure form={companyForm} />
            <Row>
              <Button
                size="lg"
                icon={<ArrowBack />}
                onClick={() => setStep(0)}
              >{t`Previous step`}</Button>
              <SubmitButton
                form={companyForm}
                size="lg"
                css={{ flex: 1 }}
              >{t`Create the account`}</SubmitButton>
            </Row>
          </Form>
        )}
      </Wizard>
    </AuthPage>
  );
}
