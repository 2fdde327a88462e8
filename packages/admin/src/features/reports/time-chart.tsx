import type { Measure, ReportRow, ReportSection } from '@jazb/core/contract/reports';
import {
  Card,
  Inline,
  Row,
  styled,
  Text,
  theme,
  useDirection,
  useLocale,
  VisuallyHidden,
} from '@jazb/ui';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { resumesBehind, useFigureWords } from './figure';
import { SpokenTable } from './spoken-table';

interface Series extends Measure {
  color: string;
}

const { colors, fontSizes } = theme;
const palette = [colors.focus, colors.warning, colors.borderControl, colors.info, colors.success];
const tick = { fill: String(colors.textFaint), style: { fontSize: String(fontSizes.xs) } };

/** Up to this many, each column is worth a label, however close they come. */
const fewRows = 7;

const Swatch = styled('span', { flex: 'none', width: 10, height: 10, borderRadius: 3 });

// The library anchors its labels for left-to-right text, so the axes are mirrored instead.
const Plot = styled('div', { direction: 'ltr', '& *:focus': { outline: 'none' } });

function Key({ series, children }: { series: Series; children?: ReactNode }): ReactElement {
  return (
    <Row>
      <Swatch style={{ backgroundColor: series.color }} />
      <Text size="sm" tone="muted" css={{ flex: 1 }}>
        {series.title}
      </Text>
      {children}
    </Row>
  );
}

function Details({ row, allSeries }: { row: ReportRow; allSeries: Series[] }): ReactElement {
  const wordsOf = useFigureWords();
  return (
    <Card padding="sm" dir={useDirection()} css={{ backgroundColor: '$raised', boxShadow: '$md' }}>
      <Text size="sm" weight="bold">
        {row.label}
      </Text>
      {allSeries.map((series) => (
        <Key key={series.id} series={series}>
          <Text size="sm" weight="medium">
            {wordsOf(row.figures[series.id]?.value, series.unit)}
          </Text>
        </Key>
      ))}
    </Card>
  );
}

/** Columns over weeks or months. A screen reader is given the table in its place. */
export function TimeChart({
  section,
  height,
}: {
  section: ReportSection;
  height: number;
}): ReactElement {
  const navigate = useNavigate();
  const locale = useLocale();
  const isRtl = useDirection() === 'rtl';
  const { rows, columns, charted, shape } = section;
  const allSeries = columns
    .filter(({ id }) => charted.includes(id))
    .map((column, index) => ({ ...column, color: String(palette[index % palette.length]) }));
  const rowOf = (id: unknown): ReportRow | undefined => rows.find((row) => row.id === id);

  return (
    <>
      <div aria-hidden>
        <Plot>
          <BarChart
            responsive
            width="100%"
            height={height}
            data={rows}
            accessibilityLayer={false}
            barGap={1}
            margin={{ top: 8 }}
          >
            <CartesianGrid vertical={false} stroke={String(colors.border)} />
            <XAxis
              dataKey="id"
              reversed={isRtl}
              tick={tick}
              tickLine={false}
              interval="equidistantPreserveStart"
              minTickGap={rows.length > fewRows ? 28 : 4}
              stroke={String(colors.borderStrong)}
              tickFormatter={(id) => `\u2068${rowOf(id)?.shortLabel}\u2069`}
            />
            <YAxis
              orientation={isRtl ? 'right' : 'left'}
              width="auto"
              tick={tick}
              tickLine={false}
              axisLine={false}
              allowDecimals={false}
              tickFormatter={(value: number) =>
                `\u2068${value.toLocaleString(locale, { notation: value < 10_000 ? 'standard' : 'compact' })}\u2069`
              }
            />
            <Tooltip
              isAnimationActive={false}
              cursor={{ fill: String(colors.subtle), stroke: 'none' }}
              content={({ label }) => {
                const row = rowOf(label);
                return row && <Details row={row} allSeries={allSeries} />;
              }}
            />
            {allSeries.map(({ id, color }) => (
              <Bar
                key={id}
                dataKey={({ figures }: ReportRow) => figures[id]?.value}
                stackId={shape === 'stack' ? 'all' : undefined}
                fill={color}
                stroke={String(colors.surface)}
                strokeWidth={shape === 'stack' && rows.length < 60 ? 1 : 0}
                radius={2}
                maxBarSize={44}
                isAnimationActive={false}
                cursor={
                  rows.some(({ figures }) => resumesBehind(figures[id])) ? 'pointer' : undefined
                }
                onClick={({ payload }) => {
                  const to = resumesBehind((payload as ReportRow).figures[id]);
                  if (to) navigate(to);
                }}
              />
            ))}
          </BarChart>
        </Plot>
        <Inline gap={4} justify="center" css={{ marginBlockStart: '$2', rowGap: 0 }}>
          {allSeries.map((series) => (
            <Key key={series.id} series={series} />
          ))}
        </Inline>
      </div>
      <VisuallyHidden>
        <SpokenTable section={section} />
      </VisuallyHidden>
    </>
  );
}
