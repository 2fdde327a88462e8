import { standardQuestions } from '@jazb/core/application';
import type { HistoryEntry } from '@jazb/core/contract/resume-shapes';
import { labelText, optionText, ruleActionKinds } from '@jazb/core/domain';
import { ArrowForward, type TimelineItem, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import {
  ArchiveRestore,
  ArchiveX,
  BriefcaseBusiness,
  CalendarCheck,
  CalendarClock,
  CalendarX,
  ClipboardPen,
  CopyPlus,
  FileSignature,
  Handshake,
  Inbox,
  Link2,
  Link2Off,
  ListChecks,
  ListTodo,
  Merge,
  MessageSquare,
  Paperclip,
  Pencil,
  Repeat2,
  Split,
  Star,
  Tag,
  UserRound,
  Webhook,
  ZapOff,
} from 'lucide-react';
import { useListFormat } from '../../../shared';

type Heading = Pick<TimelineItem, 'title' | 'icon'>;

export function useHistoryHeading(): (entry: HistoryEntry) => Heading {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();

  return ({
    type,
    fromStepName: from,
    toStepName: to,
    names = [],
    fields: keys = [],
    actorName,
    interviewAt,
    problem,
  }) => {
    // A name may be an address or a file's, which must not reorder the sentence.
    const [name, otherName] = names.map((each) => `\u2068${each}\u2069`);
    const [step, mobile] = [from, format.digits(name ?? '')];
    const fields = listOf(
      keys.map((key) =>
        labelText(standardQuestions[key as keyof typeof standardQuestions].label, i18n),
      ),
    );
    const when = interviewAt && format.dateTime(interviewAt);
    const arrival = name ? t`Added from “${name}”` : t`Resume added`;
    const action = optionText(ruleActionKinds, problem?.action ?? null, i18n);
    const skip =
      problem?.fault === 'partlyDeleted' ? t`Done in part: ${action}` : t`Skipped: ${action}`;
    const headings: Record<HistoryEntry['type'], Heading> = {
      received: { icon: <Inbox />, title: actorName ? arrival : t`Application received` },
      resubmitted: { icon: <Repeat2 />, title: t`Sent again with this mobile number` },
      moved: { icon: <ArrowForward />, title: t`Moved from “${from}” to “${to}”` },
      rejected: { icon: <ArchiveX />, title: t`Rejected at “${step}”` },
      withdrew: { icon: <ArchiveX />, title: t`The candidate withdrew` },
      restored: { icon: <ArchiveRestore />, title: t`Returned to the cycle at “${to}”` },
      jobChanged: {
        icon: <BriefcaseBusiness />,
        title: t`Moved from the job “${name}” to “${otherName}”`,
      },
      copied: { icon: <CopyPlus />, title: t`Also added to “${name}”` },
      edited: { icon: <Pencil />, title: t`Edited: ${fields}` },
      assigned: { icon: <UserRound />, title: t`Assigned to ${name}` },
      unassigned: { icon: <UserRound />, title: t`The assignee was removed` },
      tagged: { icon: <Tag />, title: t`Tagged “${name}”` },
      untagged: { icon: <Tag />, title: t`The tag “${name}” was removed` },
      scored: { icon: <Star />, title: t`Scored on “${name}”` },
      fileAdded: { icon: <Paperclip />, title: t`The file “${name}” was added` },
      fileDeleted: { icon: <Paperclip />, title: t`The file “${name}” was deleted` },
      guestInvited: { icon: <Link2 />, title: t`Sent to the guest expert ${name}` },
      guestRevoked: { icon: <Link2Off />, title: t`The link of ${name} was revoked` },
      schedulingLinkMade: { icon: <Link2 />, title: t`A link to pick an interview time was made` },
      interviewSet: { icon: <CalendarClock />, title: t`An interview was set for ${when}` },
      interviewPicked: {
        icon: <CalendarClock />,
        title: t`The candidate picked ${when} for the interview`,
      },
      interviewChanged: { icon: <CalendarClock />, title: t`The interview was changed: ${when}` },
      interviewCancelled: { icon: <CalendarX />, title: t`The interview of ${when} was cancelled` },
      interviewDeclined: {
        icon: <CalendarX />,
        title: t`The candidate cancelled the interview of ${when}`,
      },
      interviewHeld: { icon: <CalendarCheck />, title: t`The interview of ${when} was held` },
      interviewMissed: {
        icon: <CalendarX />,
        title: t`The candidate did not come to the interview of ${when}`,
      },
      offerMade: { icon: <FileSignature />, title: t`An offer was made` },
      offerAccepted: { icon: <Handshake />, title: t`The offer was accepted` },
      offerDeclined: { icon: <FileSignature />, title: t`The offer was declined` },
      offerWithdrawn: { icon: <FileSignature />, title: t`The offer was withdrawn` },
      testSent: { icon: <ClipboardPen />, title: t`The test “${name}” was attached` },
      testCancelled: { icon: <ClipboardPen />, title: t`The test “${name}” was cancelled` },
      testAnswered: { icon: <ClipboardPen />, title: t`The test “${name}” was answered` },
      testGraded: { icon: <ClipboardPen />, title: t`The test “${name}” was graded` },
      merged: { icon: <Merge />, title: t`Merged with the candidate at ${mobile}` },
      unmerged: { icon: <Split />, title: t`The merge with ${mobile} was undone` },
      taskGiven: { icon: <ListTodo />, title: t`The task “${name}” was given to ${otherName}` },
      checklistAttached: { icon: <ListChecks />, title: t`The checklist “${name}” was attached` },
      messageQueued: { icon: <MessageSquare />, title: t`The message “${name}” was queued` },
      apiCallQueued: { icon: <Webhook />, title: t`A call to ${name} was queued` },
      ruleSkipped: { icon: <ZapOff />, title: action ? skip : t`The rule did not run` },
    };
    return headings[type];
  };
}
