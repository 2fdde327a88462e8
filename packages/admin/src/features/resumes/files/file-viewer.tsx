import type { ResumeFile } from '@jazb/core/contract/resume-shapes';
import { Badge, Row, styled, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { DownloadButton } from './download-button';
import { FileContent } from './file-content';
import { FileProblem, type Problem } from './file-problem';
import type { FileSource } from './file-source';
import { WordText } from './word-text';
import { ZoomControls } from './zoom-controls';

const Root = styled('div', { display: 'flex', flexDirection: 'column', minWidth: 0, minHeight: 0 });

const Toolbar = styled(Row, {
  flex: 'none',
  height: '$controlLg',
  paddingInline: '$4 $2',
  borderBlockEnd: '1px solid $border',
});

const Desk = styled('section', {
  position: 'relative',
  flex: 1,
  minHeight: 280,
  padding: '$2',
  overflow: 'auto',
  scrollbarGutter: 'stable',
  backgroundColor: '$subtle',
  '@sm': { padding: '$4' },
  '@belowLg': { scrollbarGutter: 'auto' },
  '&:focus-visible': { outlineOffset: -2 },
});

/** What every browser can draw. TIFF, for one, is missing. */
const shownTypes = /^(application\/pdf|image\/(jpeg|png|gif|bmp|webp|svg\+xml))$/;

interface FileViewerProps {
  file: Pick<ResumeFile, 'name' | 'type'>;
  source: FileSource;
  /** It came with a later submission. */
  isUnverified?: boolean;
}

/** Give it a `key` for each file. */
export function FileViewer({ file, source, isUnverified }: FileViewerProps): ReactElement {
  const { t } = useLingui();
  const [zoom, setZoom] = useState(1);
  const readText = file.type.includes('wordprocessingml') && source.text;
  const [problem, setProblem] = useState<Problem | null>(
    readText || shownTypes.test(file.type) ? null : 'unsupported',
  );
  return (
    <Root>
      <Toolbar gap={1}>
        <Text truncate size="sm" weight="medium" title={file.name} css={{ flex: 1 }}>
          <bdi>{file.name}</bdi>
        </Text>
        {isUnverified && <Badge tone="warning">{t`Unverified`}</Badge>}
        {!problem && !readText && <ZoomControls value={zoom} onChange={setZoom} />}
        <DownloadButton iconOnly name={file.name} source={source} />
      </Toolbar>
      <Desk aria-label={t`File preview`} tabIndex={0}>
        {problem && (
          <FileProblem
            problem={problem}
            downloadButton={<DownloadButton name={file.name} source={source} />}
            onRetry={() => setProblem(null)}
          />
        )}
        {readText && <WordText readText={readText} />}
        {!problem && !readText && (
          <FileContent file={file} source={source} zoom={zoom} onProblem={setProblem} />
        )}
      </Desk>
    </Root>
  );
}
