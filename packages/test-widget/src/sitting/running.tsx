/** @jsxImportSource preact */
import { Button, Notice } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { SittingKey, SittingView, TestAnswer } from '../api';
import { ItemScreen } from '../items/item-screen';
import { usePreloadedPictures } from '../items/picture';
import { actions, Screen } from '../parts/screen';
import { useRunner } from '../runner';
import { Overview } from './overview';
import type { Shelf } from './shelf';
import { OfflineNote, StatusBar } from './status-bar';
import { useAnswerSheet } from './use-answer-sheet';

const typingPauseMs = 1500;
/** Long enough to see the choice take. */
const advanceMs = 300;

interface RunningProps {
  link: SittingKey;
  view: SittingView;
  shelf: Shelf;
  isTimeUp: boolean;
  onTimeUp: () => void;
  onEnd: (view?: SittingView) => void;
}

export function Running(props: RunningProps): VNode {
  const { say, digits } = useRunner();
  const { view, shelf, isTimeUp, onTimeUp } = props;
  const { items, test } = view;
  const sheet = useAnswerSheet(props);
  const { answers } = sheet;
  // Past the last item comes the overview.
  const [position, setPosition] = useState(
    () => shelf.read().position ?? [...answers, null].indexOf(null),
  );
  const advance = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(advance.current), []);
  usePreloadedPictures(items.slice(position + 1, position + 4));

  const go = (to: number): void => {
    clearTimeout(advance.current);
    if (to < 0) return;
    shelf.write({ position: to });
    setPosition(to);
  };
  const answer = (value: TestAnswer, isFinal?: boolean): void => {
    const isNew = answers[position] === null;
    sheet.answer(position, value, typeof value === 'string' ? typingPauseMs : 0);
    // A questionnaire moves on by itself. In a timed test, people look again before they do.
    if (isFinal && isNew && !test.isTimed)
      advance.current = setTimeout(() => go([...answers, null].indexOf(null, position)), advanceMs);
  };
  const timeUp = (): void => {
    onTimeUp();
    sheet.handIn();
  };

  if (sheet.isHandingIn) {
    return (
      <Screen key="handing-in">
        <Notice
          icon="clock"
          heading={say(isTimeUp ? msg`Time is up` : msg`Handing in`)}
          text={say(
            sheet.saving === 'retrying'
              ? msg`There is no connection. Keep this page open: we will keep trying.`
              : msg`Sending your answers…`,
          )}
        />
      </Screen>
    );
  }

  const item = items[position];
  const [number, count] = [digits(position + 1), digits(items.length)];
  const [back, next] = [() => go(position - 1), () => go(position + 1)];
  return (
    <div>
      <StatusBar sheet={sheet} onTimeUp={timeUp} onOverview={item && (() => go(items.length))} />
      {item ? (
        <ItemScreen
          key={position}
          item={item}
          caption={say(msg`Question ${number} of ${count}`)}
          value={answers[position] ?? null}
          onChange={answer}
          onBack={back}
          onNext={next}
        >
          <div class={actions}>
            {position > 0 && <Button onClick={back}>{say(msg`Previous`)}</Button>}
            <Button look={answers[position] === null ? undefined : 'solid'} onClick={next}>
              {say(position === items.length - 1 ? msg`Review and hand in` : msg`Next`)}
            </Button>
          </div>
        </ItemScreen>
      ) : (
        <Overview answers={answers} maySkip={test.isTimed} onOpen={go} onHandIn={sheet.handIn} />
      )}
      <OfflineNote sheet={sheet} />
    </div>
  );
}
