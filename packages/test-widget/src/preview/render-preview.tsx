/** @jsxImportSource preact */
import { Button, Notice, WidgetContext } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PreviewedTest, TestPreviewOptions } from '../options';
import { Screen } from '../parts/screen';
import { renderRunner, useRunner } from '../runner';
import { createShelf } from '../sitting/shelf';
import { Sitting } from '../sitting/sitting';
import { rehearse } from './rehearsal';

const noLink = { linkId: '', testId: 0, resumeId: null };

function Rehearsal({ preview, onFinish }: { preview: PreviewedTest; onFinish: () => void }): VNode {
  const runner = useRunner();
  // The same runner, cut off from the server and the page's listeners.
  const sealed = useMemo(
    () =>
      Object.assign(Object.create(runner), {
        call: rehearse(preview, onFinish),
        emit: () => undefined,
      }),
    [],
  );
  return (
    <WidgetContext.Provider value={sealed}>
      <Sitting link={noLink} shelf={createShelf(null)} />
    </WidgetContext.Provider>
  );
}

function Preview({ preview }: { preview: PreviewedTest }): VNode {
  const { say } = useRunner();
  const [isDone, setIsDone] = useState(false);
  if (!isDone) return <Rehearsal preview={preview} onFinish={() => setIsDone(true)} />;
  return (
    <Screen>
      <Notice
        icon="check"
        heading={say(msg`The test ends here`)}
        text={say(msg`This is a preview, so nothing was sent.`)}
      >
        <Button onClick={() => setIsDone(false)}>{say(msg`Start afresh`)}</Button>
      </Notice>
    </Screen>
  );
}

export function renderPreview(element: Element, options: TestPreviewOptions): () => void {
  const { preview, locale: lang } = options;
  return renderRunner(element, { ...options, lang }, <Preview preview={preview} />);
}
