import type { ReportSection } from '@jazb/core/contract/reports';
import type { ReactElement } from 'react';
import { useFigureWords } from './figure';

/** Without links, which the keyboard would stop on unseen. The visible table has them. */
export function SpokenTable({ section }: { section: ReportSection }): ReactElement {
  const wordsOf = useFigureWords();
  const { title, heading, columns, rows } = section;
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          {columns.map((column) => (
            <th key={column.id} scope="col">
              {column.title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, label, figures }) => (
          <tr key={id}>
            <th scope="row">{label}</th>
            {columns.map((column) => (
              <td key={column.id}>{wordsOf(figures[column.id]?.value, column.unit)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
