import type { PreviewedForm } from './form-preview-options.js';
import type { JobBoardOptions } from './options.js';

/** A job seeker who is logged in, and whose saved resume answers the rest of the job's form. */
export interface ApplyingAccount {
  mobile: string;
  /** Handed on to the job's test, if it has one. */
  firstName?: string;
  lastName?: string;
  /** Takes the place of the public call, and rejects with an `ApiError`. Answers are as typed. */
  send: (
    answers: Record<string, unknown>,
    upload: { files: Record<string, File[]>; onProgress: (fraction: number) => void },
  ) => Promise<unknown>;
}

export interface ApplyFormOptions
  extends Pick<
    JobBoardOptions,
    'host' | 'lang' | 'theme' | 'accent' | 'radius' | 'nonce' | 'link' | 'publisher'
  > {
  /** As the public API gives it. With `account`, `form` holds only what is still to be asked. */
  job: { id: number; form: PreviewedForm; testId?: number | null; isGeneral?: boolean };
  /** The slug of the job's company. */
  company: string;
  account?: ApplyingAccount;
  /** The server refused a field, so the employer may have changed the form: load it again. */
  onOutdated?: () => void;
}
