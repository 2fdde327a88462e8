/** @jsxImportSource preact */
import { localiseDigits } from '@jazb/core';
import {
  createWidget,
  mountShadow,
  panel,
  useWidget,
  type Widget,
  WidgetContext,
  WrongAttribute,
} from '@jazb/ui/embed';
import { render, type VNode } from 'preact';
import type { TestEvents } from './events';
import type { TestOptions } from './options';

export interface Runner extends Widget {
  digits: (value: number | string) => string;
  emit: (type: keyof TestEvents, testId: number) => void;
  /** Until the visitor turns to the widget, it leaves the page's focus and scrolling alone. */
  isInUse: boolean;
}

export const useRunner = useWidget as () => Runner;

export function renderRunner(
  element: Element,
  options: Omit<TestOptions, 'test'>,
  view: VNode,
): () => void {
  const widget = createWidget(options);
  const { host, locale } = widget;
  const runner: Runner = {
    ...widget,
    digits: (value) => localiseDigits(value, locale),
    emit: (type, testId) =>
      element.dispatchEvent(
        new CustomEvent(type, { detail: { testId }, bubbles: true, composed: true }),
      ),
    isInUse: false,
  };
  const { root, remove } = mountShadow(element, { ...options, host, locale });
  for (const type of ['click', 'keydown']) {
    root.addEventListener(type, () => Object.assign(runner, { isInUse: true }), true);
  }
  render(
    <WidgetContext.Provider value={runner}>
      <div class={panel}>{host ? view : <WrongAttribute name="host" />}</div>
    </WidgetContext.Provider>,
    root,
  );
  return () => {
    render(null, root);
    remove();
  };
}
