import type { Report } from '@jazb/core/contract/reports';
import { Card, Grid, Text } from '@jazb/ui';
import type { ReactElement } from 'react';
import { FigureText } from './figure';

export function Totals({ totals }: Pick<Report, 'totals'>): ReactElement {
  return (
    <Grid as="dl" columns={4} css={{ '@phone': { gridTemplateColumns: '1fr 1fr', gap: '$2' } }}>
      {totals.map((total) => (
        <Card
          key={total.id}
          css={{ display: 'grid', alignContent: 'space-between', '@phone': { padding: '$3' } }}
        >
          <Text as="dt" size="sm" tone="muted">
            {total.title}
          </Text>
          <Text as="dd" size="xxl" weight="bold" css={{ '@phone': { fontSize: '$xl' } }}>
            <FigureText figure={total} unit={total.unit} subject={total.title} />
          </Text>
        </Card>
      ))}
    </Grid>
  );
}
