/** @jsxImportSource preact */
import { muted, style } from '@jazb/ui/embed';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { TestIntroduction } from '../api';
import { note, Screen } from '../parts/screen';
import { Submit, useAttempt } from '../parts/submit';
import { TestHeading } from '../parts/test-heading';
import { Words } from '../parts/words';
import { useRunner } from '../runner';

const rules = style({ paddingInlineStart: '$5', 'li + li': { marginTop: '$1' } });

function whoSeesIt({ companyName: company, kind }: TestIntroduction): MessageDescriptor {
  if (company === null)
    return msg`No company sees your result. It gets a page of its own, which anyone you give its link to can open.`;
  return kind === 'custom'
    ? msg`${company} will see your answers and your score, and keep them with your resume.`
    : msg`${company} will see your result, but not your separate answers, and keep it with your resume.`;
}

function lastDayOf(deadline: string, locale: string): string {
  // Well inside the day: old phones still give Tehran a summer time.
  const evening = Date.parse(deadline) - 2 * 3600_000;
  const format = { timeZone: 'Asia/Tehran', day: 'numeric', month: 'long' } as const;
  return new Date(evening).toLocaleDateString(`${locale}-u-ca-persian`, format);
}

interface IntroductionProps {
  test: TestIntroduction;
  deadline?: string;
  onAgree: () => Promise<unknown>;
}

export function Introduction({ test, deadline, onAgree }: IntroductionProps): VNode {
  const { say, locale } = useRunner();
  const attempt = useAttempt();
  const day = deadline && lastDayOf(deadline, locale);
  return (
    <Screen>
      <TestHeading test={test} />
      {test.instructions && (
        <p>
          <Words text={test.instructions} />
        </p>
      )}
      <ul class={`${rules} ${muted}`}>
        <li>
          {say(
            test.isTimed
              ? msg`Once started, the clock runs even if you leave. When time is up, your answers are handed in.`
              : msg`There is no timer, and every question needs an answer. Answering brings the next one.`,
          )}
        </li>
        <li>{say(msg`Each answer is saved as you give it, and you can go back and change it.`)}</li>
        {day && <li>{say(msg`You have until the end of ${day}.`)}</li>}
      </ul>
      <p class={note}>{say(whoSeesIt(test))}</p>
      <Submit attempt={attempt} onClick={() => attempt.run(onAgree)}>
        {say(test.kind === 'matrices' ? msg`Agree and practise` : msg`Agree and start`)}
      </Submit>
    </Screen>
  );
}
