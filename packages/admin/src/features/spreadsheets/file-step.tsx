import { ApiError } from '@jazb/core/client';
import { createImport, getImportSampleLink } from '@jazb/core/contract/spreadsheets';
import { limits } from '@jazb/core/domain';
import { spreadsheetRule } from '@jazb/core/validation';
import {
  Button,
  Callout,
  Card,
  CardHeader,
  Field,
  FileDropZone,
  Grid,
  Progress,
  Row,
  Spinner,
  Stack,
  Text,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { call, useIdParam, useSetSearchParams } from '../../shared';
import { DestinationSelect } from '../mass-upload';
import { DownloadButton } from './download-button';
import { RecentImports } from './recent-imports';

function Advice({ jobId }: { jobId: number | null }): ReactElement {
  const { t } = useLingui();
  return (
    <Card>
      <CardHeader title={t`What the file needs`} />
      <Stack gap={3} align="start">
        <Text tone="muted">{t`One row for each candidate, with their name and mobile number. Headings can be in Persian or English, in any order.`}</Text>
        <Text tone="muted">{t`You see every row before anything is added. Anyone who is already in the job is skipped, so importing a file again is safe.`}</Text>
        <DownloadButton getLink={() => call(getImportSampleLink, { jobId })}>
          {t`Download a sample file`}
        </DownloadButton>
      </Stack>
    </Card>
  );
}

function Sending({ fraction }: { fraction: number }): ReactElement {
  const { t } = useLingui();
  if (fraction < 1) return <Progress label={t`Uploading the file`} value={fraction} max={1} />;
  return (
    <Row role="status">
      <Spinner /> {t`Reading the file…`}
    </Row>
  );
}

export function FileStep(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const setParams = useSetSearchParams();
  const [jobId, setJobId] = useIdParam('jobId');
  const [jobBindingId, setBindingId] = useIdParam('jobBindingId');
  const [heldFile, setHeldFile] = useState<File>();
  const [sent, setSent] = useState<number>();
  const [failure, setFailure] = useState<{ fileName: string; message: string }>();
  const size = format.fileSize(limits.spreadsheetBytes);
  const rows = format.number(limits.spreadsheetRows);

  // A file that is dropped before a job is chosen waits for the choice.
  async function send(file: File | undefined, toJobId: number | null): Promise<void> {
    setFailure(undefined);
    setHeldFile(toJobId ? undefined : file);
    if (!file || !toJobId) return;
    setSent(0);
    try {
      const options = { files: { file: [file] }, onProgress: setSent, quiet: true };
      const { id } = await call(createImport, { jobId: toJobId, jobBindingId }, options);
      setParams({ importId: id }, { push: true });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setFailure({ fileName: file.name, message: error.message });
    } finally {
      setSent(undefined);
    }
  }

  function chooseJob(id: number | null): void {
    setJobId(id);
    void send(heldFile, id);
  }

  return (
    <Stack gap={6}>
      <Grid align="start" css={{ '@lg': { gridTemplateColumns: '3fr 2fr' } }}>
        <Card>
          <Stack>
            {jobBindingId && (
              <Callout
                tone="info"
                action={
                  <Button
                    size="sm"
                    onClick={() => setBindingId(null)}
                  >{t`It is another file`}</Button>
                }
              >
                {t`Choose the file that you exported from the board's employer panel. Its resumes get that board as their source.`}
              </Callout>
            )}
            <Field
              label={t`Job`}
              error={heldFile && t`Choose the job that this file's candidates go to`}
            >
              <DestinationSelect
                value={jobId}
                onChange={chooseJob}
                disabled={sent !== undefined || jobBindingId !== null}
              />
            </Field>
            <Field label={t`File`}>
              <FileDropZone
                rule={spreadsheetRule}
                hint={heldFile?.name ?? t`XLSX or CSV, up to ${size} and ${rows} rows`}
                disabled={sent !== undefined}
                onFiles={([file]) => send(file, jobId)}
              />
            </Field>
            {sent !== undefined && <Sending fraction={sent} />}
            {failure && (
              <Callout tone="danger" title={<bdi>{failure.fileName}</bdi>}>
                {failure.message}
              </Callout>
            )}
          </Stack>
        </Card>
        <Advice jobId={jobId} />
      </Grid>
      <RecentImports />
    </Stack>
  );
}
