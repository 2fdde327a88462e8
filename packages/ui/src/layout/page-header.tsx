import type { ReactElement, ReactNode } from 'react';
import { Heading, Text } from '../text/text';
import { textDirection } from '../text/text-direction';
import { Inline, Stack } from './stack';

export interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  /** A link to the parent page, shown above the title. */
  back?: ReactNode;
  /** Badges beside the title. */
  meta?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({
  title,
  description,
  back,
  meta,
  actions,
}: PageHeaderProps): ReactElement {
  return (
    <Stack gap={1}>
      {back && <Inline css={{ fontSize: '$sm' }}>{back}</Inline>}
      <Inline gap={3} justify="between" align="start">
        <Stack gap={0} css={{ flex: description ? '1 1 280px' : '1 1 200px' }}>
          <Inline css={{ minHeight: '$controlMd' }}>
            <Heading as="h1" size="xl">
              {typeof title === 'string' ? <bdi dir={textDirection(title)}>{title}</bdi> : title}
            </Heading>
            {meta}
          </Inline>
          {description && <Text tone="muted">{description}</Text>}
        </Stack>
        {actions && <Inline css={{ '@media print': { display: 'none' } }}>{actions}</Inline>}
      </Inline>
    </Stack>
  );
}
