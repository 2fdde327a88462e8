import type { Right } from '@jazb/core/access';
import type { RuleActionKind } from '@jazb/core/domain';
import { ArrowForward } from '@jazb/ui';
import {
  ArchiveX,
  ClipboardPen,
  ListChecks,
  ListTodo,
  Send,
  Tag,
  UserRoundCheck,
  Webhook,
} from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { ActionDraft } from '../rule-draft';
import * as fields from './action-fields';

interface ActionForm<Kind extends RuleActionKind> {
  icon: ReactNode;
  blank: ActionDraft<Kind>;
  Fields: ComponentType<fields.ActionFieldsProps<Kind>>;
  /** Without it the action is not offered. */
  right?: Right;
  /** A rule cannot have both. */
  rival?: RuleActionKind;
}

export const actionForms: { [Kind in RuleActionKind]: ActionForm<Kind> } = {
  tag: { icon: <Tag />, blank: { tagIds: [] }, Fields: fields.TagFields },
  assign: { icon: <UserRoundCheck />, blank: { assigneeId: null }, Fields: fields.AssignFields },
  task: {
    icon: <ListTodo />,
    blank: { title: '', type: 'review', assigneeId: null, dueInDays: null },
    Fields: fields.TaskFields,
    right: 'resumes.comment',
  },
  checklist: {
    icon: <ListChecks />,
    blank: { checklistId: null },
    Fields: fields.ChecklistFields,
    right: 'resumes.comment',
  },
  message: {
    icon: <Send />,
    blank: { patternId: null },
    Fields: fields.MessageFields,
    right: 'messages.send',
  },
  test: {
    icon: <ClipboardPen />,
    blank: { testId: null, days: 3, patternId: null },
    Fields: fields.TestFields,
    right: 'tests.send',
  },
  webhook: {
    icon: <Webhook />,
    blank: { url: '' },
    Fields: fields.WebhookFields,
    right: 'api.manage',
  },
  move: {
    icon: <ArrowForward />,
    blank: { stepId: null, stepKind: null },
    Fields: fields.MoveFields,
    rival: 'reject',
  },
  reject: {
    icon: <ArchiveX />,
    blank: { reasonIds: [], patternId: null },
    Fields: fields.RejectFields,
    rival: 'move',
  },
};
