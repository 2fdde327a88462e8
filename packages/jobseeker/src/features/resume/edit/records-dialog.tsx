import type { RecordSection } from '@jazb/core/application';
import { saveResumeRecords } from '@jazb/core/contract/seeker-resume';
import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import { blankRow, RowsEditor, rowsSchema } from './rows-editor';
import { type EditorProps, SectionDialog } from './section-dialog';

export function RecordsDialog({
  section,
  ...props
}: EditorProps & { section: RecordSection }): ReactElement {
  const rows = props.resume[section];
  return (
    <SectionDialog
      {...props}
      section={section}
      schema={z.object({ rows: rowsSchema(section) })}
      stored={{ rows: rows.length > 0 ? rows : [blankRow(section)] }}
      save={(values, send) => send(saveResumeRecords, { ...values, section })}
    >
      {() => <RowsEditor name="rows" section={section} />}
    </SectionDialog>
  );
}
