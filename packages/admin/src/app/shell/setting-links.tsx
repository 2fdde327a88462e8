import { Stack, styled, Text } from '@jazb/ui';
import { type ReactElement, useId } from 'react';
import { useLocation } from 'react-router';
import type { MenuSection } from '../../shared';
import { currentFor, NavItem } from './nav-item';

type SettingPage = MenuSection['children'][number];

/** Editors whose published address is not under their list's. */
const listOfEditor: Record<string, string> = {
  '/setting/manage-form': '/setting/form',
  '/setting/manage-step': '/setting/steps',
  '/setting/manage-flow': '/setting/request-flow',
  '/setting/create-edit-test': '/setting/test',
  '/setting/create-edit-checklist': '/setting/checklist',
  '/setting/create-edit-scoring-card': '/setting/scoring-card',
};

export function currentSetting(url: string, pathname: string): 'page' | 'true' | undefined {
  return listOfEditor[pathname] === url ? 'true' : currentFor(url, pathname);
}

const List = styled('ul', {
  display: 'grid',
  gap: 1,
  margin: 0,
  padding: 0,
  listStyle: 'none',
  variants: { paired: { true: { gridTemplateColumns: '1fr 1fr' } } },
});

const PageLink = styled(NavItem, {
  minHeight: 30,
  fontSize: '$sm',
  '&:not([aria-current])': { fontWeight: '$regular' },
  '@touch': { minHeight: 40 },
});

interface SettingLinksProps {
  pages: SettingPage[];
  /** Two to a line, so that they all fit a phone's screen. */
  paired?: boolean;
}

/** The list is longer than a laptop's screen, and `scrollIntoView` would move the page too. */
function reveal(link: HTMLElement | null): void {
  const list = link?.closest('nav');
  if (!link || !list) return;
  const margin = 48;
  const { top, bottom } = link.getBoundingClientRect();
  const edges = list.getBoundingClientRect();
  list.scrollTop += Math.max(0, bottom + margin - edges.bottom);
  list.scrollTop -= Math.max(0, edges.top + margin - top);
}

function Group({ pages, paired }: SettingLinksProps): ReactElement {
  const { pathname } = useLocation();
  const id = useId();
  return (
    <Stack gap={0}>
      <Text id={id} size="xs" weight="bold" css={{ padding: '2px 11px' }}>
        {pages[0]?.group}
      </Text>
      <List aria-labelledby={id} paired={paired}>
        {pages.map(({ title, url }) => (
          <li key={url}>
            <PageLink
              to={url}
              aria-current={currentSetting(url, pathname)}
              ref={currentSetting(url, pathname) && reveal}
            >
              {title}
            </PageLink>
          </li>
        ))}
      </List>
    </Stack>
  );
}

export function SettingLinks({ pages, paired }: SettingLinksProps): ReactElement {
  const groups = [...new Set(pages.map(({ group }) => group))];
  return (
    <Stack gap={3}>
      {groups.map((name) => (
        <Group key={name} paired={paired} pages={pages.filter(({ group }) => group === name)} />
      ))}
    </Stack>
  );
}
