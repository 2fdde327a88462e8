import { resumeSorts } from '@jazb/core/contract/resume-filter';
import { optionText, translateOptions } from '@jazb/core/domain';
import { Menu, MenuCheckItem, MenuLabel } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ArrowDownUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { BarButton } from '../../../shared/review';
import type { Filters } from './use-filters';

export function SortMenu({
  filters: { filter, sort, setSort },
}: {
  filters: Filters;
}): ReactElement {
  const { t, i18n } = useLingui();
  const order = optionText(resumeSorts, sort, i18n) ?? '';
  const options = translateOptions(resumeSorts, i18n).filter(
    ({ id }) => id !== 'relevance' || filter.q || id === sort,
  );
  return (
    <Menu
      align="start"
      trigger={<BarButton icon={<ArrowDownUp />} text={order} aria-label={t`Order: ${order}`} />}
    >
      <MenuLabel>{t`Order`}</MenuLabel>
      {options.map(({ id, text }) => (
        <MenuCheckItem key={id} value={id === sort} onChange={() => setSort(id)}>
          {text}
        </MenuCheckItem>
      ))}
    </Menu>
  );
}
