/** @jsxImportSource preact */
import { localiseDigits } from '@jazb/core';
import { maxRecordRows } from '@jazb/core/application';
import { Button, muted, style } from '@jazb/ui/embed';
import { msg } from '@lingui/core/macro';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useBoard } from '../board/board-context';
import { described, Field, type FieldProps, fieldGrid } from './field';

const records = style({ display: 'grid', gap: '$2', '> button': { borderStyle: 'dashed' } });

const record = style({
  padding: '$1 $4 $4',
  border: '1px solid $border',
  borderRadius: '$lg',
  '> p': { display: 'flex', alignItems: 'center', justifyContent: 'space-between' },
});

export interface RecordsFieldProps extends FieldProps<'records'> {
  /** Draws one cell of a record. */
  Cell: FunctionComponent<FieldProps>;
}

/** Education, experience and the like: any number of entries, each a small form. */
export function RecordsField({ Cell, ...props }: RecordsFieldProps): VNode {
  const { say, locale } = useBoard();
  const { question, path, value, errors, onChange } = props;
  const rows: Record<string, unknown>[] = Array.isArray(value) ? value.map(Object) : [];
  const section = say(question.label);
  const view = useRef<HTMLDivElement>(null);
  const focusNext = useRef('');

  useLayoutEffect(() => {
    if (focusNext.current) view.current?.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = '';
  });
  const resize = (next: unknown[], selector: string): void => {
    focusNext.current = selector;
    onChange(next);
  };

  return (
    <Field of={props} isGroup isWide>
      <div class={records} ref={view}>
        {rows.map((row, index) => {
          const name = `${section} ${localiseDigits(index + 1, locale)}`;
          const others = rows.filter((_, at) => at !== index);
          return (
            <fieldset key={index} class={record} aria-label={name}>
              <p class={muted}>
                {name}
                <Button look="plain" icon="close" onClick={() => resize(others, `#${path}`)}>
                  {say(msg`Remove`)}
                </Button>
              </p>
              <div class={fieldGrid}>
                {question.columns.map((column) => (
                  <Cell
                    key={column.key}
                    question={column}
                    path={`${path}.${index}.${column.key}`}
                    value={row[column.key]}
                    errors={errors}
                    onChange={(cell) =>
                      onChange(
                        rows.map((each, at) =>
                          at === index ? { ...row, [column.key]: cell } : each,
                        ),
                      )
                    }
                  />
                ))}
              </div>
            </fieldset>
          );
        })}
        <Button
          {...described(props)}
          id={path}
          icon="plus"
          hidden={rows.length >= maxRecordRows}
          onClick={() => resize([...rows, {}], 'fieldset:last-of-type input')}
        >
          {say(msg`Add`)}
        </Button>
      </div>
    </Field>
  );
}
