// The published types keep these paths, and Node's resolution needs the suffix.
import type { FormPreview, FormPreviewOptions, PreviewedForm } from './form-preview-options.js';
import { renderPreview } from './preview/render-preview';

export type { FormPreview, FormPreviewOptions, PreviewedForm };

/** The apply form as candidates meet it. It checks the answers, and sends and stores none. */
export function mountFormPreview(element: Element, options: FormPreviewOptions = {}): FormPreview {
  return renderPreview(element, { ...options, host: options.host || location.origin });
}
