import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactElement } from 'react';
import { Button } from '../actions/button';
import { IconButton } from '../actions/icon-button';
import { Inline } from '../layout/stack';
import { useNumberFormat } from '../provider/use-number-format';
import { ChevronBack, ChevronForward } from '../text/directional-icons';
import { Text } from '../text/text';

export interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
}

/** The first, the last and the three around the current one. */
function pagesToShow(page: number, pageCount: number): number[] {
  const middle = Math.min(Math.max(page, 3), pageCount - 2);
  const pages = new Set([1, middle - 1, middle, middle + 1, pageCount]);
  return [...pages].filter((shown) => shown >= 1);
}

export function Pagination({ page, pageCount, onChange }: PaginationProps): ReactElement | null {
  const { t } = useLingui();
  const format = useNumberFormat();
  if (pageCount <= 1) return null;
  const pages = pagesToShow(page, pageCount);
  return (
    <Inline as="nav" aria-label={t`Pages`} gap={1} justify="center">
      <IconButton
        size="sm"
        label={t`Previous page`}
        icon={<ChevronBack />}
        disabled={page <= 1}
        onClick={() => onChange(page - 1)}
      />
      {pages.map((shown, index) => (
        <Fragment key={shown}>
          {shown - (pages[index - 1] ?? 0) > 1 && (
            <Text aria-hidden tone="faint">
              …
            </Text>
          )}
          <Button
            size="sm"
            variant={shown === page ? 'soft' : 'ghost'}
            aria-current={shown === page ? 'page' : undefined}
            css={{ minWidth: '$$height', paddingInline: '$1' }}
            onClick={() => onChange(shown)}
          >
            {format.digits(shown)}
          </Button>
        </Fragment>
      ))}
      <IconButton
        size="sm"
        label={t`Next page`}
        icon={<ChevronForward />}
        disabled={page >= pageCount}
        onClick={() => onChange(page + 1)}
      />
    </Inline>
  );
}
