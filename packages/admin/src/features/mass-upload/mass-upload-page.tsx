import { getUploadBatch } from '@jazb/core/contract/mass-upload';
import { type ReactElement, useEffect } from 'react';
import { Loaded, useOperation } from '../../shared';
import { ReviewBatch } from './review-batch';
import { StartUpload } from './start-upload';
import { useUploads } from './use-uploads';

const pollMs = 1000;

export function MassUploadPage(): ReactElement {
  const uploads = useUploads();
  const query = useOperation(getUploadBatch, {}, { fresh: true });
  const isUploading = uploads.progress !== null;
  const isBusy = isUploading || query.data?.batch?.rows.some(({ status }) => status === 'waiting');
  const { mutate, isValidating } = query;
  useEffect(() => {
    if (!isBusy || isValidating) return;
    const timer = window.setInterval(() => mutate(), pollMs);
    return () => window.clearInterval(timer);
  }, [isBusy, isValidating, mutate]);

  return (
    <Loaded query={query}>
      {({ batch }) =>
        batch && (batch.rows.length > 0 || isUploading) ? (
          <ReviewBatch key={batch.id} batch={batch} uploads={uploads} />
        ) : (
          <StartUpload uploads={uploads} batchId={batch?.id} />
        )
      }
    </Loaded>
  );
}
