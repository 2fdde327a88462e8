/** @jsxImportSource preact */
import type { ApplicationForm } from '@jazb/core/application';
import type { Call } from '@jazb/core/client';
import { Button, mountShadow, Notice, panel, WidgetContext } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ApplySection } from '../apply/apply-section';
import { alone, withKnownFields } from '../apply/lone-form';
import { api } from '../board/api';
import { type Board, createBoard } from '../board/board-context';
import type { FormPreview, FormPreviewOptions } from '../form-preview-options';

const noJob = 0;

/** The same board, cut off from the server, the tab's storage and the page's listeners. */
function sealed(board: Board, onSend: () => void): Board {
  const call = (operation: unknown, ...rest: unknown[]): unknown =>
    operation === api.applyToJob
      ? Promise.resolve(onSend())
      : Reflect.apply(board.call, undefined, [operation, ...rest]);
  return { ...board, call: call as Call, emit: () => undefined, remember: () => undefined };
}

function Preview({ board, form }: { board: Board; form: ApplicationForm }): VNode {
  const { say } = board;
  const [isDone, setIsDone] = useState(false);
  const sealedBoard = useMemo(() => sealed(board, () => setIsDone(true)), [board]);
  const outcome = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => outcome.current?.focus(), [isDone]);
  useLayoutEffect(() => setIsDone(false), [form]);
  return (
    <WidgetContext.Provider value={sealedBoard}>
      <div class={`${panel} ${alone}`}>
        {isDone ? (
          <div tabIndex={-1} ref={outcome}>
            <Notice
              icon="check"
              heading={say(msg`These answers would be accepted`)}
              text={say(msg`This is a preview, so nothing was sent.`)}
            >
              <Button onClick={() => setIsDone(false)}>{say(msg`Back to the form`)}</Button>
            </Notice>
          </div>
        ) : (
          <ApplySection job={{ id: noJob, form }} onOutdated={() => undefined} />
        )}
      </div>
    </WidgetContext.Provider>
  );
}

export function renderPreview(element: Element, options: FormPreviewOptions): FormPreview {
  const board = createBoard(element, options);
  const { host, locale } = board;
  const { root, remove } = mountShadow(element, { ...options, host, locale });
  return {
    show: (form) => render(<Preview board={board} form={withKnownFields(form)} />, root),
    unmount: () => {
      render(null, root);
      remove();
    },
  };
}
