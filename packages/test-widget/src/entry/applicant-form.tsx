/** @jsxImportSource preact */
import { parseMobile, stripMarks } from '@jazb/core';
import { muted } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TestIntroduction } from '../api';
import { column, Screen } from '../parts/screen';
import { Submit, useAttempt } from '../parts/submit';
import { TestHeading } from '../parts/test-heading';
import { useRunner } from '../runner';
import type { Applicant } from './applicant';
import { TextField } from './text-field';

interface ApplicantFormProps {
  test: TestIntroduction;
  initial?: Applicant;
  onSubmit: (applicant: Applicant) => Promise<void>;
}

export function ApplicantForm({ test, initial, onSubmit }: ApplicantFormProps): VNode {
  const { say } = useRunner();
  const [typed, setTyped] = useState(initial ?? { firstName: '', lastName: '', mobile: '' });
  const [hasTried, setHasTried] = useState(false);
  const attempt = useAttempt();
  const company = test.companyName ?? '';

  const mobile = parseMobile(typed.mobile);
  const problems = {
    firstName: !stripMarks(typed.firstName) && msg`Enter your first name`,
    lastName: !stripMarks(typed.lastName) && msg`Enter your last name`,
    mobile: !mobile && msg`Enter a mobile number such as 09121234567`,
  };
  const bind = (key: keyof Applicant) => ({
    value: typed[key],
    error: hasTried && problems[key] ? say(problems[key]) : attempt.error?.errors[key],
    onChange: (value: string) => setTyped({ ...typed, [key]: value }),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    setHasTried(true);
    if (mobile && !problems.firstName && !problems.lastName)
      attempt.run(() => onSubmit({ ...typed, mobile }));
  };

  return (
    <Screen>
      <TestHeading test={test} />
      <form class={column} noValidate onSubmit={submit}>
        <TextField name="given-name" label={say(msg`First name`)} {...bind('firstName')} />
        <TextField name="family-name" label={say(msg`Last name`)} {...bind('lastName')} />
        <TextField name="tel" keyboard="tel" label={say(msg`Mobile number`)} {...bind('mobile')} />
        <p class={muted}>
          {say(
            msg`We will text you a code. Once you enter it, ${company} receives your name and number.`,
          )}
        </p>
        <Submit attempt={attempt}>{say(msg`Send me the code`)}</Submit>
      </form>
    </Screen>
  );
}
