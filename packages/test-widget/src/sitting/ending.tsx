/** @jsxImportSource preact */
import { button, Notice } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SittingView } from '../api';
import { actions, note, Screen } from '../parts/screen';
import { useRunner } from '../runner';
import type { Shelf } from './shelf';

interface EndingProps {
  view: SittingView;
  shelf: Shelf;
  isTimeUp: boolean;
}

export function Ending({ view, shelf, isTimeUp }: EndingProps): VNode {
  const { say } = useRunner();
  const { state, resultUrl } = view;
  const { title, companyName: company } = view.test;
  const [wereLate] = useState(() => Object.keys(shelf.read().unsent).length > 0);
  // An expired sitting may be extended, and then what was unsent still counts.
  useEffect(() => (state === 'answered' ? shelf.clear() : undefined), [state]);

  if (state === 'expired') {
    return (
      <Screen>
        <Notice
          icon="clock"
          heading={say(msg`The deadline for this test has passed`)}
          text={
            company
              ? say(msg`Ask ${company} to extend it. This link will then work again.`)
              : undefined
          }
        />
      </Screen>
    );
  }
  return (
    <Screen>
      <Notice
        icon="check"
        heading={say(
          isTimeUp
            ? msg`Time is up, and your answers have been handed in`
            : msg`Your answers have been handed in`,
        )}
        text={
          company ? say(msg`${company} has received “${title}”. You can close this page.`) : title
        }
      />
      {wereLate && (
        <p class={note}>
          {say(
            msg`The test closed while your last answers were waiting for a connection, so they may not count.`,
          )}
        </p>
      )}
      {resultUrl && (
        <div class={actions}>
          <a class={button} data-look="solid" href={resultUrl} target="_blank" rel="noreferrer">
            {say(msg`See your result`)}
          </a>
        </div>
      )}
    </Screen>
  );
}
