import { Inline, SearchInput, SegmentedControl, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Archive, Columns3 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParam } from '../../shared';
import { KeyboardHelp } from './keyboard-help';

interface BoardToolbarProps {
  inCycle: number;
  archived: number;
}

export function BoardToolbar({ inCycle, archived }: BoardToolbarProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [q, setQ] = useSearchParam('q');
  const [view, setView] = useSearchParam('view', { push: true });
  return (
    <Inline css={{ '@phone': { '& > *': { flex: '1 1 100%' } } }}>
      <SegmentedControl
        aria-label={t`Resumes to show`}
        value={view === 'archive' ? view : 'board'}
        onChange={(id) => setView(id === 'archive' ? id : null)}
        options={[
          {
            id: 'board',
            icon: <Columns3 />,
            text: `${t`In the cycle`} (${format.number(inCycle)})`,
          },
          { id: 'archive', icon: <Archive />, text: `${t`Archive`} (${format.number(archived)})` },
        ]}
      />
      <SearchInput
        value={q}
        onChange={setQ}
        placeholder={t`Search the resumes`}
        css={{ '@sm': { width: 260 } }}
      />
      {view !== 'archive' && <KeyboardHelp />}
    </Inline>
  );
}
