import type { ResumeImport } from '@jazb/core/contract/spreadsheets';

export function fieldName({ fieldOptions }: ResumeImport, field: string): string {
  return fieldOptions.find(({ id }) => id === field)?.text ?? '';
}
