import type { Resume } from '@jazb/core/contract/resumes';
import { Button, Heading, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { TaskDialog } from './task-dialog';
import { TaskList } from './task-list';

export function ResumeTasks({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Stack gap={2}>
      <Row justify="between">
        <Heading size="md">{t`Tasks`}</Heading>
        {resume.permissions.canComment && (
          <Button size="sm" icon={<Plus />} onClick={() => setIsAdding(true)}>{t`New task`}</Button>
        )}
      </Row>
      <TaskList
        filter={{ resumeId: resume.id }}
        empty={<Text size="sm" tone="muted">{t`This resume has no tasks.`}</Text>}
      />
      {isAdding && <TaskDialog resumeId={resume.id} onClose={() => setIsAdding(false)} />}
    </Stack>
  );
}
