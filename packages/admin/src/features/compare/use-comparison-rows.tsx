import type { Resume } from '@jazb/core/contract/resumes';
import type { ResumeCard } from '@jazb/core/contract/scores';
import { degrees, optionText, weightedScore } from '@jazb/core/domain';
import { Inline, Stack, Text, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useListFormat } from '../../shared';
import { TagBadge } from '../tags';

export type Finalist = Resume & { cards: ResumeCard[] };

/** A cell for each finalist. The highest of a row's numbers, which are scores, is marked. */
export interface ComparisonRow {
  label: string;
  cells: ReactNode[];
}

export interface ComparisonGroup {
  title: string;
  rows: ComparisonRow[];
}

function meanOf(card: ResumeCard | undefined, competencyId: number): number | null {
  const marks =
    card?.scores.flatMap(({ items }) =>
      items.filter((item) => item.competencyId === competencyId),
    ) ?? [];
  return marks.length > 0 ? weightedScore(marks.map(({ score }) => ({ score, weight: 1 }))) : null;
}

/** Rows and groups that would be empty for everyone are left out. */
export function useComparisonRows(finalists: Finalist[]): ComparisonGroup[] {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const listOf = useListFormat();
  const row = (label: string, cellOf: (finalist: Finalist) => ReactNode): ComparisonRow => ({
    label,
    cells: finalists.map(cellOf),
  });
  const lines = (rows: Resume['records']['skills'], ...keys: string[]): ReactNode =>
    rows?.map((record, index) => (
      <div key={index}>
        {listOf(keys.flatMap((key) => (record[key] ? String(record[key]) : [])))}
      </div>
    ));

  const everyCard = new Map(finalists.flatMap(({ cards }) => cards).map((card) => [card.id, card]));
  const scoring = [...everyCard.values()].map(({ id, name }) => {
    const cardOf = ({ cards }: Finalist): ResumeCard | undefined =>
      cards.find((card) => card.id === id);
    const items = finalists
      .flatMap((each) => cardOf(each)?.scores ?? [])
      .flatMap((score) => score.items);
    return {
      title: name,
      rows: [
        row(t`Average`, (each) =>
          cardOf(each)?.hiddenCount ? (
            <Text size="sm" tone="faint">{t`Hidden until you give your score`}</Text>
          ) : (
            cardOf(each)?.average
          ),
        ),
        ...[...new Map(items.map((item) => [item.competencyId, item.name]))].map(
          ([competencyId, label]) => row(label, (each) => meanOf(cardOf(each), competencyId)),
        ),
        row(t`Reviewers' remarks`, (each) => {
          const remarks = cardOf(each)?.scores.filter(({ description }) => description) ?? [];
          return (
            remarks.length > 0 && (
              <Stack gap={2}>
                {remarks.map((score) => (
                  <Text key={score.id} size="sm">
                    <Text size="xs" tone="faint">
                      {score.reviewerName}
                    </Text>
                    <Text multiline>{score.description}</Text>
                  </Text>
                ))}
              </Stack>
            )
          );
        }),
      ],
    };
  });

  const groups = [
    {
      title: t`Summary`,
      rows: [
        row(t`Score`, ({ score }) => score),
        row(
          t`Expected salary`,
          ({ expectedSalary }) => expectedSalary !== null && format.tomans(expectedSalary),
        ),
        row(
          t`Tags`,
          ({ tags }) =>
            tags.length > 0 && (
              <Inline gap={1}>
                {tags.map((tag) => (
                  <TagBadge key={tag.id} {...tag} />
                ))}
              </Inline>
            ),
        ),
      ],
    },
    ...scoring,
    {
      title: t`Background`,
      rows: [
        row(t`City`, ({ city }) => city?.name),
        row(t`Degree`, ({ degreeId }) => optionText(degrees, degreeId, i18n)),
        row(t`Education`, ({ records }) => lines(records.education, 'field', 'institute')),
        row(t`Work experience`, ({ records }) => lines(records.experience, 'title', 'company')),
        row(
          t`Skills`,
          ({ records }) =>
            records.skills && listOf(records.skills.map((skill) => String(skill.name))),
        ),
      ],
    },
  ];
  return groups
    .map(({ title, rows }) => ({
      title,
      rows: rows.filter(({ cells }) => cells.some((cell) => cell || cell === 0)),
    }))
    .filter(({ rows }) => rows.length > 0);
}
