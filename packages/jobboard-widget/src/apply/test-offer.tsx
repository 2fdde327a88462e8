/** @jsxImportSource preact */
import { applicantFragment, testPagePath } from '@jazb/core/domain';
import { button, stack, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useBoard } from '../board/board-context';
import type { Application } from './use-application';

const offer = style({
  justifyItems: 'center',
  padding: '$5',
  borderRadius: '$lg',
  background: '$subtle',
  textAlign: 'center',
  a: { textDecoration: 'none' },
});

function queryOf(values: Record<string, unknown>): URLSearchParams {
  return new URLSearchParams(Object.entries(values).filter(([, value]) => value) as string[][]);
}

interface TestOfferProps {
  testId: number;
  jobId: number;
  company?: string;
  application: Application;
}

/** Anyone can type any number, so this leads to the page that asks for a code, never to a sitting. */
export function TestOffer({
  testId,
  jobId,
  company,
  application: { draft, mobile },
}: TestOfferProps): VNode {
  const { say, host, options, account } = useBoard();
  const { lang, theme, accent } = options;
  const { firstName, lastName } = account ?? draft.typed;
  const page = `${host + testPagePath(testId)}?${queryOf({ company, job: jobId, lang, theme, accent })}`;
  return (
    <div class={`${stack} ${offer}`}>
      {say(msg`This job has an online test. Take it when you have some quiet time.`)}
      <a
        class={button}
        data-look="solid"
        href={page + applicantFragment + queryOf({ firstName, lastName, mobile })}
        target="_blank"
        rel="noreferrer"
      >
        {say(msg`Go to the test`)}
      </a>
    </div>
  );
}
