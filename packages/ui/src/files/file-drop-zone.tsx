import { checkFile, type FileRule, oneFileAtATime } from '@jazb/core/validation';
import { useLingui } from '@lingui/react/macro';
import { CloudUpload } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { ControlProps } from '../fields/field-context';
import { useFieldProblem } from '../fields/use-field-problem';
import { Stack } from '../layout/stack';
import { useNumberFormat } from '../provider/use-number-format';
import { Text } from '../text/text';
import { DropArea } from './drop-area';

const maxRefusalsNamed = 3;

export interface FileDropZoneProps
  extends Omit<ControlProps<File, HTMLInputElement>, 'value' | 'onChange'> {
  rule: FileRule;
  /** Receives the files that pass the rule, and the others, which the zone names with the reason. */
  onFiles: (files: File[], refused: File[]) => void;
  maxFiles?: number;
  hint?: ReactNode;
}

export function FileDropZone({
  rule,
  onFiles,
  maxFiles = 1,
  hint,
  ...input
}: FileDropZoneProps): ReactElement {
  const { t, i18n } = useLingui();
  const format = useNumberFormat();
  const [problem, setProblem] = useState<string>();
  const size = format.fileSize(rule.maxBytes);

  function describeRefusals(files: File[]): string | undefined {
    const reasons = files.flatMap((file) => {
      const reason = checkFile(file, rule)?.describe(i18n);
      return reason ? `\u2068${file.name}\u2069: ${reason}` : [];
    });
    const count = format.number(reasons.length);
    const total =
      reasons.length > maxRefusalsNamed ? [t`${count} files were left out in all.`] : [];
    return [...reasons.slice(0, maxRefusalsNamed), ...total].join('\n') || undefined;
  }

  function take(files: File[]): void {
    if (files.length > maxFiles) {
      const limit = format.number(maxFiles);
      setProblem(
        maxFiles === 1 ? oneFileAtATime.describe(i18n) : t`Choose at most ${limit} files at a time`,
      );
      return;
    }
    setProblem(describeRefusals(files));
    const accepted = files.filter((file) => !checkFile(file, rule));
    const refused = files.filter((file) => !accepted.includes(file));
    if (accepted.length > 0) onFiles(accepted, refused);
  }

  return (
    <Stack gap={1}>
      <DropArea rule={rule} multiple={maxFiles > 1} onFiles={take} {...input}>
        <CloudUpload size={24} />
        <Text weight="medium">
          {maxFiles > 1 ? t`Choose files or drop them here` : t`Choose a file or drop it here`}
        </Text>
        <Text size="xs" tone="faint">
          {hint ?? t`Up to ${size}`}
        </Text>
      </DropArea>
      {useFieldProblem(problem)}
    </Stack>
  );
}
