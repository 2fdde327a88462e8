import {
  getSeekerFileLink,
  getSeekerResume,
  type ResumeReading,
  removeSeekerFile,
  setSeekerFile,
} from '@jazb/core/contract/seeker-resume';
import { Button, Card, DeleteDialog, FileRow, Heading, IconButton, Stack } from '@jazb/ui';
import { call, ignoreApiError, read, revalidate } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { Download, RefreshCw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { EditorProps } from '../edit/section-dialog';
import { FilePicker, UnreadNotice } from './file-picker';
import { type Finding, FindingsDialog, findingsOf } from './findings-dialog';

async function download(): Promise<void> {
  location.assign((await call(getSeekerFileLink, {})).url);
}

export function FileCard({ resume, onSaved }: Omit<EditorProps, 'onClose'>): ReactElement {
  const { t } = useLingui();
  const [action, setAction] = useState<'replacing' | 'removing'>();
  const [outcome, setOutcome] = useState<{
    status: ResumeReading['status'];
    findings: Finding[];
  }>();
  const { file } = resume;
  return (
    <Card as="section" aria-label={t`Resume file`}>
      <Stack gap={3}>
        <Heading>{t`Resume file`}</Heading>
        {file && (
          <FileRow
            {...file}
            actions={
              <>
                <IconButton
                  icon={<Download />}
                  label={t`Download`}
                  onClick={() => download().catch(ignoreApiError)}
                />
                <IconButton
                  icon={<Trash2 />}
                  label={t`Remove the file`}
                  onClick={() => setAction('removing')}
                />
              </>
            }
          />
        )}
        {file && outcome?.findings.length === 0 && <UnreadNotice status={outcome.status} />}
        {file && action !== 'replacing' ? (
          <Button
            icon={<RefreshCw />}
            onClick={() => setAction('replacing')}
          >{t`Replace the file`}</Button>
        ) : (
          <FilePicker
            onUpload={async (options) => {
              const { reading } = await call(setSeekerFile, {}, options);
              await revalidate(getSeekerResume);
              setAction(undefined);
              setOutcome({ status: reading.status, findings: findingsOf(reading, resume) });
            }}
          />
        )}
      </Stack>
      {outcome && outcome.findings.length > 0 && (
        <FindingsDialog
          findings={outcome.findings}
          onSaved={onSaved}
          onClose={() => setOutcome(undefined)}
        />
      )}
      <DeleteDialog
        open={action === 'removing'}
        title={t`Remove your resume file?`}
        description={t`Employers keep the copies that you have sent them.`}
        onConfirm={async () => onSaved(await read(removeSeekerFile, {}))}
        onClose={() => setAction(undefined)}
      />
    </Card>
  );
}
