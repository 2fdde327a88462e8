import { renderApplyForm } from './apply/render-apply-form';
// The published types keep these paths, and Node's resolution needs the suffix.
import type { ApplyFormOptions, ApplyingAccount } from './apply-form-options.js';

export type { JobBoardEvents } from './events.js';
export type { ApplyFormOptions, ApplyingAccount };

/** One job's apply form, for a page that shows the job itself. Returns a function that removes it. */
export function mountApplyForm(element: Element, options: ApplyFormOptions): () => void {
  return renderApplyForm(element, { ...options, host: options.host || location.origin });
}
