import type { TraitFindings } from '@jazb/core/contract/test-reports';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Badge } from '../../display/badge';
import { Grid, Row, Stack } from '../../layout/stack';
import { useNumberFormat } from '../../provider/use-number-format';
import { Text, VisuallyHidden } from '../../text/text';
import { Bar, PercentileScale } from '../charts';
import { ChartRow, type FindingsProps, Prose, ReportCard } from '../report-parts';

type Trait = TraitFindings['traits'][number];

const bandNames = {
  low: msg`Below average`,
  average: msg`About average`,
  high: msg`Above average`,
};

function Facets({ facets }: Pick<Trait, 'facets'>): ReactElement {
  const { i18n } = useLingui();
  const format = useNumberFormat();
  return (
    <Grid
      as="ul"
      columns={2}
      css={{ gap: '$3 $8', paddingBlockStart: '$4', borderBlockStart: '1px solid $border' }}
    >
      {facets.map(({ id, name, meaning, percentile, band }) => (
        <Stack as="li" key={id} gap={1}>
          <Row justify="between" align="baseline">
            <Text weight="medium">{name}</Text>
            <Text weight="bold">{format.number(percentile)}</Text>
          </Row>
          <Bar hasCentre from={50} to={percentile} />
          <Row justify="between" align="start">
            <Text size="xs" tone="faint">
              {meaning}
            </Text>
            <Text size="xs" tone={band === 'average' ? 'faint' : 'accent'} css={{ flex: 'none' }}>
              {i18n._(bandNames[band])}
            </Text>
          </Row>
        </Stack>
      ))}
    </Grid>
  );
}

function TraitCard({ trait, isSelf }: { trait: Trait; isSelf: boolean }): ReactElement {
  const { t, i18n } = useLingui();
  const share = useNumberFormat().percent(trait.percentile);
  return (
    <ReportCard
      title={trait.name}
      description={
        isSelf
          ? t`You scored higher than about ${share} of the comparison group.`
          : t`Higher than about ${share} of the comparison group.`
      }
      actions={
        <Badge tone={trait.band === 'average' ? 'neutral' : 'accent'}>
          {i18n._(bandNames[trait.band])}
        </Badge>
      }
    >
      <Prose reading={trait} isSelf={isSelf} />
      {trait.facets.length > 0 && <Facets facets={trait.facets} />}
    </ReportCard>
  );
}

export function Traits({ findings, isSelf }: FindingsProps<TraitFindings>): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  return (
    <>
      <ReportCard
        title={t`At a glance`}
        description={t`Each number says how many people in a hundred score lower. The shaded stretch is the average range, and neither end is better than the other.`}
      >
        <Stack as="ul">
          {findings.traits.map(({ id, name, lowEnd, highEnd, percentile, band }) => (
            <ChartRow key={id}>
              <Text weight="bold">
                {name} <VisuallyHidden>{format.number(percentile)}</VisuallyHidden>
              </Text>
              <div>
                <PercentileScale percentile={percentile} average={findings.averageRange} />
                <Row justify="between" css={{ fontSize: '$xs' }}>
                  <Text
                    tone={band === 'low' ? 'accent' : 'faint'}
                    weight={band === 'low' ? 'bold' : 'regular'}
                  >
                    {lowEnd}
                  </Text>
                  <Text
                    tone={band === 'high' ? 'accent' : 'faint'}
                    weight={band === 'high' ? 'bold' : 'regular'}
                  >
                    {highEnd}
                  </Text>
                </Row>
              </div>
            </ChartRow>
          ))}
        </Stack>
      </ReportCard>
      {findings.traits.map((trait) => (
        <TraitCard key={trait.id} trait={trait} isSelf={isSelf} />
      ))}
    </>
  );
}
