import { type AriaAttributes, createContext, type Ref, use } from 'react';

/** What every input takes, shaped so that a form library's field spreads onto it. */
export interface ControlProps<Value, Element = HTMLElement> {
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  onBlur?: () => void;
  name?: string;
  disabled?: boolean;
  ref?: Ref<Element>;
  id?: string;
  /** Names an input that is not inside a `Field`. */
  'aria-label'?: string;
}

export interface FieldState {
  id: string;
  labelId: string;
  messageId?: string;
  invalid: boolean;
  required: boolean;
  /** Lets an input say what is wrong with text that it could not turn into a value. */
  reportProblem: (problem: string | undefined) => void;
}

export const FieldContext = createContext<FieldState | null>(null);

export interface FieldAttributes
  extends Pick<AriaAttributes, 'aria-describedby' | 'aria-labelledby'> {
  id?: string;
  'aria-invalid'?: true;
  'aria-required'?: true;
}

/** The attributes that tie a control to the `Field` around it. */
export function useFieldControl(): FieldAttributes {
  const field = use(FieldContext);
  return {
    id: field?.id,
    'aria-describedby': field?.messageId,
    'aria-invalid': field?.invalid || undefined,
    'aria-required': field?.required || undefined,
  };
}

/** The same for a group of controls, which a `label` element cannot name. */
export function useFieldGroup(): FieldAttributes {
  const field = use(FieldContext);
  return { id: field?.id, 'aria-labelledby': field?.labelId, 'aria-describedby': field?.messageId };
}
