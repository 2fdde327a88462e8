import {
  Button,
  bareButton,
  IconButton,
  Inline,
  Menu,
  MenuItem,
  Row,
  styled,
  Text,
  useBreakpoint,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ChevronUp, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Bulk } from './use-bulk';
import { useBulkCommands } from './use-bulk-commands';
import { useCountWords } from './use-count-words';
import type { Target } from './use-selection';

const Bar = styled(Row, {
  position: 'sticky',
  zIndex: '$sticky',
  insetBlockEnd: '$2',
  flex: 'none',
  gap: '$1',
  padding: '6px $2',
  border: '1px solid $accentBorder',
  borderRadius: '$lg',
  backgroundColor: '$raised',
  boxShadow: '$md',
});

const SelectAll = styled('button', {
  ...bareButton,
  minHeight: 24,
  color: '$accentText',
  fontSize: '$sm',
  fontWeight: '$medium',
  '&:hover': { textDecoration: 'underline' },
});

function useRoomForButtons(): number {
  const [isMedium, isWide] = [useBreakpoint('md'), useBreakpoint('xl')];
  if (isWide) return 6;
  return isMedium ? 3 : 0;
}

function SelectionBar({ bulk, target }: { bulk: Bulk; target: Target }): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const resumes = useCountWords()(target.count, target.isCapped);
  const commands = useBulkCommands(bulk, target);
  const room = useRoomForButtons();
  const others = commands.slice(room);
  const total = format.number(bulk.listed.total) + (bulk.listed.totalIsCapped ? '+' : '');

  return (
    <Bar as="section" aria-label={t`Selected resumes`}>
      <IconButton size="sm" label={t`Clear the selection`} icon={<X />} onClick={bulk.clear} />
      <Inline grow css={{ gap: '0 $3' }}>
        <Text role="status" size="sm" weight="bold">{t`${resumes} selected`}</Text>
        {!bulk.isEverything && (
          <SelectAll type="button" onClick={() => bulk.selectAll()}>
            {t`Select all ${total}`}
          </SelectAll>
        )}
      </Inline>
      {commands.slice(0, room).map(({ label, icon, danger, run }) => (
        <Button
          key={label}
          variant={danger ? 'dangerGhost' : 'ghost'}
          icon={icon}
          onClick={run}
          css={{ paddingInline: 10 }}
        >
          {label}
        </Button>
      ))}
      {others.length > 0 && (
        <Menu
          side="top"
          trigger={
            <Button variant={room ? 'secondary' : 'primary'} endIcon={<ChevronUp />}>
              {room ? t`More` : t`Actions`}
            </Button>
          }
        >
          {others.map(({ label, icon, danger, run }) => (
            <MenuItem key={label} icon={icon} danger={danger} onSelect={run}>
              {label}
            </MenuItem>
          ))}
        </Menu>
      )}
    </Bar>
  );
}

/** The bar under a list while anything is selected, and the dialogs of its actions. */
export function BulkBar({ bulk }: { bulk: Bulk }): ReactElement {
  return (
    <>
      {bulk.target && <SelectionBar bulk={bulk} target={bulk.target} />}
      {bulk.dialog}
    </>
  );
}
