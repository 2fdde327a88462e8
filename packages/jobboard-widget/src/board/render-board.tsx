/** @jsxImportSource preact */
import { mountShadow, panel, WidgetContext, WrongAttribute } from '@jazb/ui/embed';
import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { JobView } from '../job/job-view';
import { JobList } from '../list/job-list';
import type { JobBoardOptions } from '../options';
import { createBoard, useBoard } from './board-context';
import { useRoute } from './use-route';

function ListAndJob(): VNode {
  const { route, go, dismiss } = useRoute();
  const [returns, setReturns] = useState(0);
  const back = (): void => {
    go(null);
    setReturns(returns + 1);
  };
  // The list stays mounted behind a job, so going back finds it as it was left.
  return (
    <>
      <JobList isHidden={route.jobId !== null} returns={returns} onOpen={go} />
      {route.jobId !== null && (
        <JobView
          key={route.jobId}
          jobId={route.jobId}
          onBack={back}
          onUnknown={route.isFromLink ? dismiss : undefined}
        />
      )}
    </>
  );
}

function Incomplete({ attribute }: { attribute: string }): VNode {
  const { emit } = useBoard();
  useEffect(() => emit('jazb:error', { code: 400 }), [emit]);
  return <WrongAttribute name={attribute} />;
}

export function renderBoard(element: Element, options: JobBoardOptions): () => void {
  const board = createBoard(element, options);
  const { host, locale } = board;
  const { root, remove } = mountShadow(element, { ...options, host, locale });
  const ids = ['job', 'category', 'province', 'city'] as const;
  const wrong =
    (!host && 'host') ||
    (!options.company && !options.publisher && 'company') ||
    (Number.isNaN(options.cooperationType) && 'cooperation-type') ||
    ids.find((name) => Number.isNaN(options[name]));
  const view = options.job ? <JobView jobId={options.job} /> : <ListAndJob />;
  render(
    <WidgetContext.Provider value={board}>
      <div class={panel}>{wrong ? <Incomplete attribute={wrong} /> : view}</div>
    </WidgetContext.Provider>,
    root,
  );
  return () => {
    render(null, root);
    remove();
  };
}
