import type { Option } from '../domain/options';
import type { FileRule } from '../validation/file-rules';
import type { Label } from '../validation/problem';

/** Questions answered by typing. `tomans` is typed in tomans and stored in rials. */
export type TypedKind =
  | 'text'
  | 'longText'
  | 'number'
  | 'tomans'
  | 'year'
  | 'date'
  | 'mobile'
  | 'phone'
  | 'email'
  | 'nationalCode'
  | 'url';

export type QuestionBody = { label: Label } & (
  | { type: TypedKind }
  | { type: 'city' }
  | { type: 'single' | 'multiple'; options: readonly Option<string | number>[] }
  | { type: 'file'; rule: FileRule; maxFiles: number }
  | { type: 'records'; columns: Question[] }
);

/** One thing a form asks. The widget draws it, and the widget and the server both check it. */
export type Question = QuestionBody & { key: string; required: boolean };

export type RecordRow = Record<string, string | number | null>;
export type Answer = string | number | string[] | RecordRow[] | null;
