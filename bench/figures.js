import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { root, run } from '../scripts/lib/run.js';

/**
 * @typedef {import('./heavy-work.js').Work} Work
 * @typedef {object} Results
 * @property {string} postgres its version
 * @property {number} seedSeconds
 * @property {import('./reads.js').Measured[]} reads
 * @property {import('./sizes.js').BySize<Work>} exported
 * @property {Work} imported
 * @property {Work} uploaded
 * @property {Work} applied
 * @property {import('./widget.js').WidgetTiming[]} widget
 */

const leastLead = 10;
const mostMegabytes = 512;
/** A tenth of the least that an open-source ATS took for these on a like machine. */
const aims = {
  'Board of a 5,000-resume job': 5,
  'List: first page': 18.5,
  'Search: a full name': 18.5,
};

/** @type {(value: number) => string} */
const figure = (value) =>
  value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });

/** @type {(isMet: boolean, target: string) => string} */
const verdict = (isMet, target) => (isMet ? `${target}: met` : `${target}: **missed**`);

/** @type {(heading: string[], rows: string[][]) => string} */
const table = (heading, rows) =>
  [heading, heading.map((_, index) => (index ? '--:' : '---')), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');

/** @type {(before: number, after: number, most?: number) => string[]} */
const growth = (before, after, most) => [
  `${figure(after / before)}×`,
  most ? verdict(after / before <= most, `${most}×`) : '',
];

/**
 * @param {Results} results
 * @returns {string}
 */
export function describe(results) {
  const { postgres, seedSeconds, reads, exported, imported, uploaded, applied, widget } = results;
  const [exportBefore, exportAfter] = [
    exported.small.seconds * 1000,
    exported.large.seconds * 1000,
  ];
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${figure(totalmem() / 2 ** 30)} GB`;
  /** @type {[string, Work][]} */
  const heavy = [
    [`Export of ${figure(exported.large.count)} rows`, exported.large],
    [`Import of ${figure(imported.count)} rows`, imported],
    [`${uploaded.count} uploads of 20 MB at once`, uploaded],
  ];

  return [
    `Measured on ${machine}, with Node ${process.versions.node} and PostgreSQL ${postgres}. Times are medians, in milliseconds.`,
    table(
      ['Request', 'At 10,000', 'At 100,000', '95th percentile', 'Growth', 'At most'],
      [
        ...reads.map(({ name, timing, mostGrowth, isSlow }) => [
          name,
          figure(timing.small.median),
          figure(timing.large.median),
          isSlow ? '' : figure(timing.large.p95),
          ...growth(timing.small.median, timing.large.median, mostGrowth),
        ]),
        [
          'Export of half the resumes',
          figure(exportBefore),
          figure(exportAfter),
          '',
          ...growth(exportBefore, exportAfter, 10),
        ],
      ],
    ),
    table(
      ['The baseline', 'At 10,000', 'At 100,000', "Times Jazb's, at 100,000", 'At least'],
      reads.flatMap(({ name, timing, plain, mustBeatBaseline }) => {
        if (!plain) return [];
        const lead = plain.large.median / timing.large.median;
        const target = mustBeatBaseline ? verdict(lead >= leastLead, `${leastLead}×`) : '';
        return [
          [
            name,
            figure(plain.small.median),
            figure(plain.large.median),
            `${figure(lead)}×`,
            target,
          ],
        ];
      }),
    ),
    table(
      ['Aim, at 100,000', 'At most'],
      Object.entries(aims).map(([name, most]) => {
        const ms = reads.find((read) => read.name === name)?.timing.large.median ?? Infinity;
        return [name, verdict(ms <= most, `${most} ms`)];
      }),
    ),
    table(
      ['Heavy work', 'Seconds', 'Peak memory, MB', 'Under'],
      heavy.map(([name, { seconds, megabytes }]) => [
        name,
        figure(seconds),
        figure(megabytes),
        verdict(megabytes < mostMegabytes, `${mostMegabytes} MB`),
      ]),
    ),
    table(
      ['Widget: until the list is usable', 'First visit', 'Next visit'],
      widget.map(({ name, first, again }) => [name, figure(first), figure(again)]),
    ),
    `One job accepted ${figure(applied.count / applied.seconds)} applications a second. Seeding the demo and 100,000 resumes took ${figure(seedSeconds)} seconds.`,
  ].join('\n\n');
}

/**
 * @param {string} figures
 * @returns {void}
 */
export function writeFigures(figures) {
  const path = join(root, 'docs/performance.md');
  const markers = /(<!-- figures -->)[\s\S]*(<!-- \/figures -->)/;
  const doc = readFileSync(path, 'utf8');
  if (!markers.test(doc)) throw new Error(`${path} has lost the markers around its figures.`);
  writeFileSync(
    path,
    doc.replace(markers, (_, start, end) => `${start}\n\n${figures}\n\n${end}`),
  );
  run('biome', ['format', '--write', path]);
}
