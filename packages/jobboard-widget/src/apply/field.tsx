/** @jsxImportSource preact */
import type { Question } from '@jazb/core/application';
import { muted, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { AriaAttributes, ComponentChildren, VNode } from 'preact';
import { useBoard } from '../board/board-context';

/** One column on a phone and two where they fit, judged by the widget's width and not the screen's. */
export const fieldGrid: string = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, max(240px, 40%)), 1fr))',
  gap: '$4',
});

const field = style({
  '&[data-wide=true]': { gridColumn: '1 / -1' },
  '> label, > legend': { display: 'block', marginBottom: 6, fontWeight: 500 },
  '> p': { marginTop: '$1' },
  '> [role=alert]': { color: '$dangerText', fontSize: '$md' },
});

export interface FieldProps<Kind = Question['type']> {
  question: Question & { type: Kind };
  /** The key of this field's error, and the id of its control. */
  path: string;
  value: unknown;
  errors: Record<string, string>;
  onChange: (value: unknown) => void;
  onBusy?: (isBusy: boolean) => void;
}

/** Ties a control to its hint and its error. */
export function described({ path, errors }: Pick<FieldProps, 'path' | 'errors'>): AriaAttributes {
  return { 'aria-invalid': !!errors[path], 'aria-describedby': `${path}-note` };
}

export function labelled(props: FieldProps): AriaAttributes & { id: string } {
  return { id: props.path, 'aria-required': props.question.required, ...described(props) };
}

export interface FieldFrameProps {
  of: FieldProps;
  hint?: string;
  isGroup?: boolean;
  isWide?: boolean;
  children: ComponentChildren;
}

export function Field({ of, hint, isGroup, isWide, children }: FieldFrameProps): VNode {
  const { say } = useBoard();
  const { question, path, errors } = of;
  const Frame = isGroup ? 'fieldset' : 'div';
  const error = errors[path];
  const caption = (
    <>
      <bdi>{say(question.label)}</bdi>
      {!question.required && <span class={muted}> {say(msg`(optional)`)}</span>}
    </>
  );
  return (
    <Frame class={field} data-wide={isWide}>
      {isGroup ? <legend>{caption}</legend> : <label for={path}>{caption}</label>}
      {children}
      {(error || hint) && (
        <p key={!error} id={`${path}-note`} class={muted} role={error ? 'alert' : undefined}>
          {error ?? hint}
        </p>
      )}
    </Frame>
  );
}
