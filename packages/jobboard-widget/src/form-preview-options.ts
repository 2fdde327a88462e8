import type { JobBoardOptions } from './options.js';

export type FormPreviewOptions = Pick<
  JobBoardOptions,
  'host' | 'lang' | 'theme' | 'accent' | 'radius' | 'nonce'
>;

/** A resume form, as the API gives and takes it. */
export interface PreviewedForm {
  fields: { key: string; mode: 'off' | 'optional' | 'required' }[];
  customFields: {
    key: string;
    label: string;
    type: 'text' | 'longText' | 'number' | 'single' | 'multiple' | 'date' | 'file';
    required: boolean;
    options: string[];
  }[];
}

export interface FormPreview {
  /** Shows this form in place of the last. What has been typed stays. */
  show: (form: PreviewedForm) => void;
  unmount: () => void;
}
