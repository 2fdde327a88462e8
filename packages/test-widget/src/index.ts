import { renderTest } from './entry/render-test';
// The published types keep these paths, and Node's resolution needs the suffix.
import type { PreviewedTest, TestOptions, TestPreviewOptions } from './options.js';
import { renderPreview } from './preview/render-preview';

export type { TestEvents } from './events.js';
export type { PreviewedTest, TestOptions, TestPreviewOptions };

/** Shows a test inside the element. Returns a function that removes it again. */
export function mount(element: Element, options: TestOptions | TestPreviewOptions): () => void {
  const hosted = { ...options, host: options.host || location.origin };
  return 'preview' in hosted ? renderPreview(element, hosted) : renderTest(element, hosted);
}
