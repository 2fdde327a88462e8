import { standardQuestions } from '@jazb/core/application';
import type { ResumeDetails, ResumeFile } from '@jazb/core/contract/resume-shapes';
import { labelText } from '@jazb/core/domain';
import { FileRow, IconButton, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Eye } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { DownloadButton } from './download-button';
import { resumeFileSource } from './file-source';

type OnShow = (file: ResumeFile) => void;

interface FileItemProps {
  file: ResumeFile;
  detail: string;
  onShow: OnShow;
  /** More buttons. */
  children?: ReactNode;
}

export function FileItem({ file, detail, onShow, children }: FileItemProps): ReactElement {
  const { t } = useLingui();
  const { id, name, size } = file;
  return (
    <li>
      <FileRow
        name={name}
        size={size}
        detail={<Text truncate>{detail}</Text>}
        actions={
          <Row gap={0} css={{ flex: 'none' }}>
            <IconButton
              size="sm"
              label={t`Show ${name}`}
              icon={<Eye />}
              onClick={() => onShow(file)}
            />
            <DownloadButton iconOnly name={name} source={resumeFileSource(id)} />
            {children}
          </Row>
        }
      />
    </li>
  );
}

export function FileList({
  details,
  onShow,
}: {
  details: ResumeDetails;
  onShow: OnShow;
}): ReactElement {
  const { i18n } = useLingui();
  const questions = new Map([
    ...Object.entries(standardQuestions).map(([key, { label }]) => [key, label] as const),
    ...details.customAnswers.map(({ key, label }) => [key, label] as const),
  ]);
  return (
    <Stack as="ul" gap={2}>
      {details.files.map((file) => (
        <FileItem
          key={file.id}
          file={file}
          detail={labelText(questions.get(file.field) ?? '', i18n)}
          onShow={onShow}
        />
      ))}
    </Stack>
  );
}
