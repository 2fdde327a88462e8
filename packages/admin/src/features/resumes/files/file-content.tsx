import type { ResumeFile } from '@jazb/core/contract/resume-shapes';
import type { ReactElement } from 'react';
import { Loaded } from '../../../shared';
import type { Problem } from './file-problem';
import { type FileSource, useFileLink } from './file-source';
import { PdfDocument } from './pdf-document';

interface FileContentProps {
  file: Pick<ResumeFile, 'name' | 'type'>;
  source: FileSource;
  zoom: number;
  onProblem: (problem: Problem) => void;
}

export function FileContent({ file, source, zoom, onProblem }: FileContentProps): ReactElement {
  /** An image's error does not say whether the file or the connection is at fault. */
  function explain(url: string): void {
    fetch(url).then(
      ({ ok }) => onProblem(ok ? 'broken' : 'unreachable'),
      () => onProblem('unreachable'),
    );
  }

  return (
    <Loaded query={useFileLink(source)}>
      {(url) => (
        <div style={{ width: `${zoom * 100}%`, marginInline: 'auto' }}>
          {file.type === 'application/pdf' ? (
            <PdfDocument url={url} onProblem={onProblem} />
          ) : (
            <img
              src={url}
              alt={file.name}
              style={{ display: 'block', width: '100%', backgroundColor: 'white' }}
              onError={() => explain(url)}
            />
          )}
        </div>
      )}
    </Loaded>
  );
}
