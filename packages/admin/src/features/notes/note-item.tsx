import { deleteNote, listNotes, type Note } from '@jazb/core/contract/notes';
import type { Resume } from '@jazb/core/contract/resumes';
import { callOutcomes, optionText } from '@jazb/core/domain';
import {
  Avatar,
  Badge,
  DeleteDialog,
  IconButton,
  Inline,
  Menu,
  MenuItem,
  Row,
  Stack,
  Text,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Ellipsis, Pencil, Phone, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { call } from '../../shared';
import { revalidateResumes } from '../../shared/review';
import { NoteForm } from './note-form';

function withMentions(text: string, [mention, ...others]: Note['mentions']): ReactNode {
  if (!mention) return text;
  const word = `@${mention.name}`;
  return text.split(word).map((piece, index) => (
    <span key={index}>
      {index > 0 && (
        <Text tone="accent" weight="medium">
          {word}
        </Text>
      )}
      {withMentions(piece, others)}
    </span>
  ));
}

export function NoteItem({ note, resume }: { note: Note; resume: Resume }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const [mode, setMode] = useState<'editing' | 'deleting'>();
  const { canComment, canDelete } = resume.permissions;
  const name = note.authorName;

  async function remove(): Promise<void> {
    await call(deleteNote, { id: note.id }, { quiet: true });
    await revalidateResumes(listNotes);
  }

  return (
    <Row as="li" align="start" gap={3}>
      <Row aria-hidden css={{ flex: 'none' }}>
        <Avatar name={name} />
      </Row>
      <Stack grow gap={1}>
        <Inline css={{ rowGap: 0, minHeight: 28 }}>
          <Text weight="medium">
            <bdi>{name}</bdi>
          </Text>
          {note.isByGuest && <Badge tone="info">{t`Guest expert`}</Badge>}
          {note.callOutcome && (
            <Badge tone={note.callOutcome === 'reached' ? 'success' : 'warning'}>
              <Phone /> {optionText(callOutcomes, note.callOutcome, i18n)}
            </Badge>
          )}
          <Text size="xs" tone="faint" title={format.dateTime(note.createdAt)}>
            {format.relativeTime(note.createdAt)} {note.editedAt && t`(edited)`}
          </Text>
        </Inline>
        {mode === 'editing' ? (
          <NoteForm
            resumeId={resume.id}
            note={note}
            focusRequests={1}
            onDone={() => setMode(undefined)}
          />
        ) : (
          note.text && <Text multiline>{withMentions(note.text, note.mentions)}</Text>
        )}
      </Stack>
      {canComment && (note.isMine || canDelete) && (
        <Menu
          trigger={
            <IconButton
              size="sm"
              label={t`Options for the note of ${name}`}
              tooltip={false}
              icon={<Ellipsis />}
            />
          }
        >
          {note.isMine && (
            <MenuItem icon={<Pencil />} onSelect={() => setMode('editing')}>{t`Edit`}</MenuItem>
          )}
          <MenuItem
            danger
            icon={<Trash2 />}
            onSelect={() => setMode('deleting')}
          >{t`Delete`}</MenuItem>
        </Menu>
      )}
      <DeleteDialog
        open={mode === 'deleting'}
        title={t`Delete this note?`}
        onConfirm={remove}
        onClose={() => setMode(undefined)}
      />
    </Row>
  );
}
