import { assignResumes, tagResumes } from '@jazb/core/contract/bulk';
import { listResumeReaders } from '@jazb/core/contract/notes';
import type { Resume } from '@jazb/core/contract/resumes';
import { listTags } from '@jazb/core/contract/tags';
import { Badge, Button, Inline, Menu, MenuCheckItem, MenuLabel } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Tag, UserRound } from 'lucide-react';
import { type ReactElement, startTransition, useOptimistic, useState } from 'react';
import { call, useOperation } from '../../../shared';
import { useShortcuts } from '../../../shared/review';
import { InterviewButton } from '../../interviews';
import { TagBadge } from '../../tags';
import { changeOne } from '../actions/change-one';

function Tags({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const { canMove } = resume.permissions;
  const [isOpen, setIsOpen] = useState(false);
  const [tags, showTags] = useOptimistic(resume.tags);
  const offered = useOperation(listTags, canMove ? {} : null).data?.data ?? [];
  const anchor = useShortcuts<HTMLButtonElement>({ KeyT: () => setIsOpen(true) });
  const has = (id: number): boolean => tags.some((tag) => tag.id === id);

  function toggle(tag: Resume['tags'][number], isAdding: boolean): void {
    startTransition(async () => {
      showTags(isAdding ? [...tags, tag] : tags.filter(({ id }) => id !== tag.id));
      await changeOne(resume.id, (selection) =>
        call(tagResumes, { selection, [isAdding ? 'addIds' : 'removeIds']: [tag.id] }),
      );
    });
  }

  // A deleted tag is listed while the resume has it, so that it can be taken off.
  const choices = [...offered, ...tags.filter((tag) => !offered.some(({ id }) => id === tag.id))];
  return (
    <>
      {canMove && (
        <Menu
          align="start"
          open={isOpen}
          onOpenChange={setIsOpen}
          trigger={<Button ref={anchor} size="sm" icon={<Tag />}>{t`Tags`}</Button>}
        >
          {choices.map((tag) => (
            <MenuCheckItem
              key={tag.id}
              value={has(tag.id)}
              onChange={(value) => toggle(tag, value)}
            >
              <TagBadge {...tag} />
            </MenuCheckItem>
          ))}
          {choices.length === 0 && <MenuLabel>{t`No option exists`}</MenuLabel>}
        </Menu>
      )}
      {tags.map((tag) => (
        <TagBadge key={tag.id} {...tag} />
      ))}
    </>
  );
}

function Assignee({ resume }: { resume: Resume }): ReactElement | null {
  const { t } = useLingui();
  const { canMove } = resume.permissions;
  const [isOpen, setIsOpen] = useState(false);
  const [assignee, showAssignee] = useOptimistic(resume.assignee);
  const readers = useOperation(listResumeReaders, isOpen ? { id: resume.id } : null).data?.data;
  const name = assignee?.name;

  function assign(next: Resume['assignee']): void {
    startTransition(async () => {
      showAssignee(next);
      await changeOne(resume.id, (selection) =>
        call(assignResumes, { selection, assigneeId: next?.id }),
      );
    });
  }

  if (!canMove)
    return (
      assignee && (
        <Badge>
          <UserRound /> {t`Assigned to ${name}`}
        </Badge>
      )
    );
  return (
    <Menu
      align="start"
      open={isOpen}
      onOpenChange={setIsOpen}
      trigger={
        <Button size="sm" icon={<UserRound />} aria-label={name && t`Assigned to ${name}`}>
          {name ?? t`Assign a reviewer`}
        </Button>
      }
    >
      <MenuLabel>{readers ? t`Assignee` : t`Loading`}</MenuLabel>
      {readers?.map((reader) => (
        <MenuCheckItem
          key={reader.id}
          value={reader.id === assignee?.id}
          onChange={(value) => assign(value ? reader : null)}
        >
          {reader.name}
        </MenuCheckItem>
      ))}
    </Menu>
  );
}

/** Who reviews a resume and how it is tagged, which stay in view under every tab. */
export function Properties({ resume }: { resume: Resume }): ReactElement {
  return (
    <Inline
      gap={1}
      css={{
        paddingBlock: '$3 $1',
        '&:empty': { display: 'none' },
        '@phone': {
          flexWrap: 'nowrap',
          marginInline: '-$4',
          paddingInline: '$4',
          overflowX: 'auto',
          '& > *': { flex: 'none' },
        },
      }}
    >
      <Assignee resume={resume} />
      <InterviewButton resume={resume} />
      <Tags resume={resume} />
    </Inline>
  );
}
