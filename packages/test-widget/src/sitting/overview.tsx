/** @jsxImportSource preact */
import { Button, muted, style, title } from '@jazb/ui/embed';
import { msg, plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { TestAnswer } from '../api';
import { actions, Screen } from '../parts/screen';
import { useRunner } from '../runner';

const numbers = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(44px, 1fr))',
  gap: 6,
  button: { padding: 0, border: '1px dashed $borderControl' },
  '[data-answered=true]': { border: 0, background: '$accentSoft', color: '$accentText' },
});

const stacked = style({ flexWrap: 'wrap', '&& > *': { flex: '1 1 220px' } });

interface OverviewProps {
  answers: TestAnswer[];
  maySkip: boolean;
  onOpen: (index: number) => void;
  onHandIn: () => void;
}

export function Overview({ answers, maySkip, onOpen, onHandIn }: OverviewProps): VNode {
  const { say, digits } = useRunner();
  const missing = answers.filter((answer) => answer === null).length;
  const mayHandIn = maySkip || missing === 0;
  return (
    <Screen>
      <div>
        <h2 class={title}>
          {say(
            missing > 0
              ? msg({
                  message: plural(missing, {
                    one: '# question has no answer',
                    other: '# questions have no answer',
                  }),
                })
              : msg`You have answered every question`,
          )}
        </h2>
        <p class={muted}>
          {say(
            mayHandIn
              ? msg`Nothing can be changed after you hand in.`
              : msg`Answer them all to hand in.`,
          )}
        </p>
      </div>
      <div class={`${actions} ${stacked}`}>
        {missing > 0 && (
          <Button look="solid" onClick={() => onOpen(answers.indexOf(null))}>
            {say(msg`Go to the first unanswered`)}
          </Button>
        )}
        {mayHandIn && (
          <Button look={missing > 0 ? undefined : 'solid'} onClick={onHandIn}>
            {say(msg`Hand in`)}
          </Button>
        )}
      </div>
      <div class={numbers}>
        {answers.map((answer, index) => {
          const number = digits(index + 1);
          return (
            <Button
              key={index}
              data-answered={answer !== null}
              aria-label={say(
                answer === null ? msg`Question ${number}, unanswered` : msg`Question ${number}`,
              )}
              onClick={() => onOpen(index)}
            >
              {number}
            </Button>
          );
        })}
      </div>
    </Screen>
  );
}
