import { standardQuestions } from '@jazb/core/application';
import type { ResumeDetails, ResumeFile } from '@jazb/core/contract/resume-shapes';
import { labelText } from '@jazb/core/domain';
import { FileRow, IconButton, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { DownloadButton } from './download-button';
import { resumeFileSource } from './file-source';

interface FileListProps {
  details: ResumeDetails;
  onShow: (file: ResumeFile) => void;
}

export function FileList({ details, onShow }: FileListProps): ReactElement {
  const { t, i18n } = useLingui();
  const questions = new Map([
    ...Object.entries(standardQuestions).map(([key, { label }]) => [key, label] as const),
    ...details.customAnswers.map(({ key, label }) => [key, label] as const),
  ]);
  return (
    <Stack as="ul" gap={2}>
      {details.files.map((file) => {
        const { id, name, size, field } = file;
        return (
          <li key={id}>
            <FileRow
              name={name}
              size={size}
              detail={<Text truncate>{labelText(questions.get(field) ?? '', i18n)}</Text>}
              actions={
                <Row gap={0} css={{ flex: 'none' }}>
                  <IconButton
                    size="sm"
                    label={t`Show ${name}`}
                    icon={<Eye />}
                    onClick={() => onShow(file)}
                  />
                  <DownloadButton iconOnly name={name} source={resumeFileSource(id)} />
                </Row>
              }
            />
          </li>
        );
      })}
    </Stack>
  );
}
