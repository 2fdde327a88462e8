import type { ControlProps } from '../fields/field-context';

/** The value is HTML, and `''` when there is neither text nor an image. */
export interface RichTextEditorProps extends ControlProps<string, { focus: () => void }> {
  placeholder?: string;
  /** Of the writing area, in pixels. */
  minHeight?: number;
}
