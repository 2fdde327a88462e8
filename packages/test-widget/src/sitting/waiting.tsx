/** @jsxImportSource preact */
import { muted } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PracticeItem, SittingView, TestAnswer } from '../api';
import { ItemScreen } from '../items/item-screen';
import { note } from '../parts/screen';
import { Submit, useAttempt } from '../parts/submit';
import { useRunner } from '../runner';
import { Introduction } from './introduction';

interface PracticeProps {
  item: PracticeItem;
  caption: string;
  nextLabel: string;
  onNext: () => Promise<unknown>;
}

function Practice({ item, caption, nextLabel, onNext }: PracticeProps): VNode {
  const { say, digits } = useRunner();
  const [value, setValue] = useState<TestAnswer>(null);
  const attempt = useAttempt();
  const next = (): unknown => attempt.run(onNext);
  const number = digits(item.answer + 1);
  return (
    <ItemScreen item={item} caption={caption} value={value} onChange={setValue} onNext={next}>
      <p class={value ? note : muted} role="status">
        {value ? (
          <>
            <strong>
              {say(
                value[0] === item.answer
                  ? msg`That is right.`
                  : msg`The answer is number ${number}.`,
              )}
            </strong>{' '}
            {item.explanation}
          </>
        ) : (
          say(msg`Practice is neither timed nor scored.`)
        )}
      </p>
      <Submit attempt={attempt} onClick={next}>
        {nextLabel}
      </Submit>
    </ItemScreen>
  );
}

interface WaitingProps {
  view: SittingView;
  hasAgreed?: boolean;
  onStart: () => Promise<void>;
}

/** The introduction and then any practice items, all before the clock starts. */
export function Waiting({
  view: { test, deadline, practice },
  hasAgreed,
  onStart,
}: WaitingProps): VNode {
  const { say, digits } = useRunner();
  const [index, setIndex] = useState(hasAgreed ? 0 : -1);
  const isLast = index === practice.length - 1;
  const next = async (): Promise<void> => (isLast ? onStart() : setIndex(index + 1));

  const item = practice[index];
  if (!item) return <Introduction test={test} deadline={deadline} onAgree={next} />;
  const [number, count] = [digits(index + 1), digits(practice.length)];
  return (
    <Practice
      key={index}
      item={item}
      caption={say(msg`Practice ${number} of ${count}`)}
      nextLabel={say(isLast ? msg`Start the test and the clock` : msg`Next`)}
      onNext={next}
    />
  );
}
