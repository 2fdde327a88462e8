// What members are told about resumes and tasks. Nobody is told of their own doing.
import { randomUUID } from 'node:crypto';
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import type { MemberScope } from '../../platform/http/caller';
import { fullName } from '../members/full-name';
import { type Notice, notifyMembers } from './notify-members';

type Person = { id: number; firstName: string; lastName: string };
type Task = { id: number; title: string; resumeId: number | null };
type About = Pick<Notice, 'url'> & Partial<Pick<Notice, 'occasion' | 'resumeId'>>;

function noticeOf(event: Notice['event'], words: MessageDescriptor, about: About): Notice {
  return { event, occasion: randomUUID(), text: (i18n) => i18n._(words), ...about };
}

function aboutResume({ id }: Person, tab = ''): About {
  return { resumeId: id, url: `/resumes/detail?resumeId=${id}${tab && `&tab=${tab}`}` };
}

function tell(
  scope: MemberScope,
  ids: number[],
  event: Notice['event'],
  words: MessageDescriptor,
  about: About,
): Promise<void> {
  const others = ids.filter((id) => id !== scope.member.id);
  return notifyMembers(scope, others, noticeOf(event, words, about));
}

export function tellMentioned(
  scope: MemberScope,
  memberIds: number[],
  noteId: number,
  resume: Person,
): Promise<void> {
  const [actor, name] = [scope.member.name, fullName(resume)];
  return tell(scope, memberIds, 'mentioned', msg`${actor} mentioned you in a note on ${name}`, {
    ...aboutResume(resume, 'notes'),
    occasion: `mention:${noteId}`,
  });
}

export function tellAssigned(
  scope: MemberScope,
  memberId: number,
  resumes: Person[],
): Promise<void> {
  const [actor, count, only] = [scope.member.name, resumes.length, resumes[0]];
  if (only && count === 1) {
    const name = fullName(only);
    return tell(
      scope,
      [memberId],
      'assigned',
      msg`${actor} asked you to review ${name}`,
      aboutResume(only),
    );
  }
  const words = msg`${actor} asked you to review ${plural(count, { one: '# resume', other: '# resumes' })}`;
  return tell(scope, [memberId], 'assigned', words, { url: '/task/resume-assign' });
}

export function tellTaskGiven(scope: MemberScope, memberId: number, task: Task): Promise<void> {
  const [actor, title] = [scope.member.name, task.title];
  const about = { url: '/task/employee', resumeId: task.resumeId };
  return tell(scope, [memberId], 'taskGiven', msg`${actor} gave you the task “${title}”`, about);
}

export function tellTaskDone(scope: MemberScope, memberId: number, task: Task): Promise<void> {
  const [actor, title] = [scope.member.name, task.title];
  const about = { url: '/task/employee?whose=given&done=true', resumeId: task.resumeId };
  return tell(scope, [memberId], 'taskDone', msg`${actor} finished the task “${title}”`, about);
}

export function tellGuestAnswered(
  scope: CompanyScope,
  link: { id: number; senderId: number; name: string | null; username: string },
  resume: Person,
  tab: 'notes' | 'scores',
): Promise<void> {
  const [guest, name] = [link.name ?? link.username, fullName(resume)];
  const words =
    tab === 'notes'
      ? msg`The guest expert ${guest} commented on ${name}`
      : msg`The guest expert ${guest} scored ${name}`;
  const about = { ...aboutResume(resume, tab), occasion: `guest-${tab}:${link.id}` };
  return notifyMembers(scope, [link.senderId], noticeOf('guestAnswered', words, about));
}
