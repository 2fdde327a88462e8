import { listNotes } from '@jazb/core/contract/notes';
import type { Resume } from '@jazb/core/contract/resumes';
import { EmptyState, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { MessageSquareText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded, useOperation } from '../../shared';
import { NoteForm } from './note-form';
import { NoteItem } from './note-item';

interface NotesTabProps {
  resume: Resume;
  focusRequests: number;
}

export function NotesTab({ resume, focusRequests }: NotesTabProps): ReactElement {
  const { t } = useLingui();
  const query = useOperation(listNotes, { id: resume.id }, { refreshInterval: 15_000 });
  return (
    <Stack>
      {resume.permissions.canComment && (
        <NoteForm resumeId={resume.id} focusRequests={focusRequests} />
      )}
      <Loaded query={query}>
        {({ data }) =>
          data.length > 0 ? (
            <Stack as="ul" aria-label={t`Notes`}>
              {data.map((note) => (
                <NoteItem key={note.id} note={note} resume={resume} />
              ))}
            </Stack>
          ) : (
            <EmptyState
              compact
              tone="neutral"
              icon={<MessageSquareText />}
              title={t`No notes yet`}
              description={t`Notes are for the hiring team. Candidates and guests never see them.`}
            />
          )
        }
      </Loaded>
    </Stack>
  );
}
