/** @jsxImportSource preact */
import { Icon, muted, row, style, title } from '@jazb/ui/embed';
import { msg, plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { TestIntroduction } from '../api';
import { useRunner } from '../runner';
import { Words } from './words';

const facts = style({ marginTop: '$2', '> :nth-child(2)': { marginInlineEnd: '$3' } });

export function TestHeading({ test }: { test: TestIntroduction }): VNode {
  const { say } = useRunner();
  const { itemCount, minutes, companyName } = test;
  const time = say(msg({ message: plural(minutes, { one: '# minute', other: '# minutes' }) }));
  return (
    <div>
      {companyName && <p class={muted}>{companyName}</p>}
      <h2 class={title}>
        <Words text={test.title} />
      </h2>
      <p class={`${row} ${muted} ${facts}`}>
        <Icon name="file" />
        <span>
          {say(msg({ message: plural(itemCount, { one: '# question', other: '# questions' }) }))}
        </span>
        <Icon name="clock" />
        <span>{test.isTimed ? time : say(msg`About ${time}`)}</span>
      </p>
    </div>
  );
}
