import type { StepKind } from '@jazb/core/domain';
import { theme } from '@jazb/ui';
import {
  CircleCheck,
  CircleDashed,
  ClipboardList,
  Handshake,
  type LucideIcon,
  MessagesSquare,
  ScanSearch,
} from 'lucide-react';
import type { ReactElement } from 'react';

const looks: Record<StepKind, [icon: LucideIcon, color: keyof typeof theme.colors]> = {
  new: [CircleDashed, 'textFaint'],
  screening: [ScanSearch, 'infoText'],
  test: [ClipboardList, 'warningText'],
  interview: [MessagesSquare, 'accentText'],
  offer: [Handshake, 'warningText'],
  hired: [CircleCheck, 'successText'],
};

export function StepIcon({ kind }: { kind: StepKind }): ReactElement {
  const [Icon, color] = looks[kind];
  return <Icon color={String(theme.colors[color])} />;
}
