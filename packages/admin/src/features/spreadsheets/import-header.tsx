import { deleteImport, listImports, type ResumeImport } from '@jazb/core/contract/spreadsheets';
import { Badge, Button, Card, DeleteDialog, IconButton, Inline, Row, Stack, Text } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { FileSpreadsheet, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { call, revalidate } from '../../shared';

export function ImportHeader({ sheet }: { sheet: ResumeImport }): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [isDeleting, setIsDeleting] = useState(false);
  const { id, fileName, job, rowCount, jobBoardName } = sheet;
  const firstStep = `/resumes/import?jobId=${job.id}`;
  const jobTitle = `\u2068${job.title}\u2069`;

  async function remove(): Promise<void> {
    await call(deleteImport, { id }, { quiet: true });
    await revalidate(listImports);
    await navigate(firstStep, { replace: true });
  }

  return (
    <Card padding="sm">
      <Inline justify="between">
        <Row gap={3} css={{ flex: '1 1 240px', '& > svg': { color: '$successText' } }}>
          <FileSpreadsheet size={24} />
          <Stack gap={0} align="start">
            <Text as="bdi" weight="medium" css={{ overflowWrap: 'anywhere' }}>
              {fileName}
            </Text>
            <Text size="sm" tone="muted">
              {t`${plural(rowCount, { one: '# row', other: '# rows' })}, for “${jobTitle}”`}
            </Text>
          </Stack>
          {jobBoardName && <Badge tone="info">{jobBoardName}</Badge>}
        </Row>
        <Row>
          <Button asChild size="sm">
            <Link to={firstStep}>{t`Another file`}</Link>
          </Button>
          <IconButton
            size="sm"
            label={t`Delete this file`}
            icon={<Trash2 />}
            onClick={() => setIsDeleting(true)}
          />
        </Row>
      </Inline>
      <DeleteDialog
        open={isDeleting}
        name={fileName}
        description={t`Its rows and your fixes are deleted. The resumes that were added stay.`}
        onConfirm={remove}
        onClose={() => setIsDeleting(false)}
      />
    </Card>
  );
}
