import { renderBoard } from './board/render-board';
// The published types keep these paths, and Node's resolution needs the suffix.
import type { JobBoardOptions } from './options.js';

export type { JobBoardEvents } from './events.js';
export type { JobBoardOptions };

/** Shows a company's or a publisher's jobs inside the element. Returns a function that removes them again. */
export function mount(element: Element, options: JobBoardOptions): () => void {
  return renderBoard(element, { ...options, host: options.host || location.origin });
}
