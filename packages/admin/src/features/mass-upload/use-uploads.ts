import { ApiError } from '@jazb/core/client';
import { addUploadRow, getUploadBatch } from '@jazb/core/contract/mass-upload';
import { checkFile, massUploadRule } from '@jazb/core/validation';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState } from 'react';
import { call, revalidate, useUnsavedChanges } from '../../shared';

export interface LeftOut {
  file: File;
  reason: string;
  /** The connection or the server failed, and the file may be fine. */
  canRetry: boolean;
}

export interface Uploads {
  /** Null while nothing is being sent. `sent` includes the parts of files under way. */
  progress: { sent: number; total: number } | null;
  leftOut: LeftOut[];
  send: (batchId: number, files: File[]) => Promise<void>;
  /** Sends no more files. With `forget`, those that were left out are no longer listed. */
  stop: (forget?: boolean) => void;
}

const filesAtOnce = 3;

/** A request for each file, so that one bad file or a dropped connection loses nothing else. */
export function useUploads(): Uploads {
  const { t, i18n } = useLingui();
  const [progress, setProgress] = useState<Uploads['progress']>(null);
  const [leftOut, setLeftOut] = useState<LeftOut[]>([]);
  const run = useRef({ waiting: [] as File[] });
  useUnsavedChanges({ isDirty: progress !== null });
  useEffect(() => () => void run.current.waiting.splice(0), []);

  async function send(batchId: number, files: File[]): Promise<void> {
    const mine = { waiting: [...files] };
    run.current = mine;
    const shares = new Map<File, number>();
    const report = (file: File, share: number): void => {
      shares.set(file, share);
      const sent = [...shares.values()].reduce((sum, each) => sum + each, 0);
      if (run.current === mine) setProgress({ sent, total: files.length });
    };
    const leaveOut = (file: File, reason: string, canRetry = false): void => {
      if (run.current === mine) setLeftOut((others) => [...others, { file, reason, canRetry }]);
    };

    async function sendOne(file: File): Promise<void> {
      const problem = checkFile(file, massUploadRule);
      if (problem) return leaveOut(file, problem.describe(i18n));
      try {
        const onProgress = (share: number): void => report(file, share * 0.9);
        const options = { files: { file: [file] }, onProgress, quiet: true };
        const { isRepeat } = await call(addUploadRow, { id: batchId }, options);
        if (isRepeat) leaveOut(file, t`This file is already in the upload`);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        leaveOut(file, error.message, [0, 400].includes(error.code) || error.code >= 500);
      }
    }

    async function work(): Promise<void> {
      for (let file = mine.waiting.shift(); file; file = mine.waiting.shift()) {
        await sendOne(file);
        report(file, 1);
      }
    }

    setLeftOut((earlier) => earlier.filter(({ file }) => !files.includes(file)));
    setProgress({ sent: 0, total: files.length });
    await Promise.all(Array.from({ length: filesAtOnce }, work));
    await revalidate(getUploadBatch);
    if (run.current === mine) setProgress(null);
  }

  function stop(forget = false): void {
    const unsent = run.current.waiting.splice(0);
    const reason = t`The upload was stopped`;
    setLeftOut((others) =>
      forget ? [] : [...others, ...unsent.map((file) => ({ file, reason, canRetry: true }))],
    );
    if (!forget) return;
    run.current = { waiting: [] };
    setProgress(null);
  }

  return { progress, leftOut, send, stop };
}
