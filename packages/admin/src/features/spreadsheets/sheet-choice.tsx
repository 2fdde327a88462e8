import { chooseImportSheet, getImport, type ResumeImport } from '@jazb/core/contract/spreadsheets';
import { Field, Select } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useTransition } from 'react';
import { call, ignoreApiError, revalidate } from '../../shared';

export function SheetChoice({ sheet }: { sheet: ResumeImport }): ReactElement {
  const { t } = useLingui();
  const [isChanging, start] = useTransition();

  async function choose(sheetIndex: number | null): Promise<void> {
    await call(chooseImportSheet, { id: sheet.id, sheetIndex });
    await revalidate(getImport);
  }

  return (
    <Field
      label={t`Sheet`}
      hint={t`This file has several sheets. They are imported one at a time.`}
      css={{ maxWidth: 420 }}
    >
      <Select
        options={sheet.sheetNames.map((text, id) => ({ id, text }))}
        value={sheet.sheetIndex}
        disabled={isChanging}
        onChange={(index) => start(() => choose(index).catch(ignoreApiError))}
      />
    </Field>
  );
}
