import type { RecordRow, RecordSection } from '@jazb/core/application';
import { degrees, optionText, proficiencyLevels } from '@jazb/core/domain';
import {
  Badge,
  Inline,
  Ltr,
  Stack,
  Text,
  TextLink,
  textDirection,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactElement } from 'react';

/** A row's title, and the facts that follow it. Every section's columns mean the same by a key. */
export function useRowWords(): (row: RecordRow) => { title: string; facts: string[] } {
  const { t, i18n } = useLingui();
  const { digits } = useNumberFormat();
  function periodOf({ startYear, endYear, year }: RecordRow): string {
    const [from, to] = [digits(startYear ?? ''), digits(endYear ?? year ?? '')];
    if (!from) return to;
    return to ? t`${from} to ${to}` : t`${from} to now`;
  }
  return (row) => ({
    title: String(row.title ?? row.field ?? row.name ?? ''),
    facts: [
      optionText(degrees, Number(row.degreeId), i18n),
      optionText(proficiencyLevels, Number(row.levelId), i18n),
      row.company ?? row.institute,
      periodOf(row),
    ].flatMap((fact) => (fact ? String(fact) : [])),
  });
}

function Facts({ facts }: { facts: string[] }): ReactElement {
  return (
    <>
      {facts.map((fact, index) => (
        <Fragment key={fact}>
          {index > 0 && ' | '}
          <bdi>{fact}</bdi>
        </Fragment>
      ))}
    </>
  );
}

export function RecordList({
  section,
  rows,
}: {
  section: RecordSection;
  rows: RecordRow[];
}): ReactElement {
  const wordsOf = useRowWords();
  const entries = rows.map((row, position) => ({ ...wordsOf(row), row, position }));
  if (section === 'skills' || section === 'languages') {
    return (
      <Inline as="ul">
        {entries.map(({ title, facts, position }) => (
          <Badge as="li" key={position} css={{ gap: '$2', padding: '$1 $3', fontSize: '$sm' }}>
            <Text as="bdi" tone="default">
              {title}
            </Text>
            {facts[0] && <Text weight="regular">{facts[0]}</Text>}
          </Badge>
        ))}
      </Inline>
    );
  }
  return (
    <Stack as="ul" gap={3}>
      {entries.map(({ title, facts, position, row: { url, description } }) => (
        <li key={position} style={{ breakInside: 'avoid' }}>
          {title && (
            <Text as="p" weight="bold">
              <bdi dir={textDirection(title)}>{title}</bdi>
            </Text>
          )}
          <Text as="p" size="sm" tone="muted">
            <Facts facts={facts} />
          </Text>
          {url && (
            <TextLink external href={String(url)}>
              <Ltr>{String(url).replace(/^https?:\/\//i, '')}</Ltr>
            </TextLink>
          )}
          {description && (
            <Text
              as="p"
              dir={textDirection(String(description))}
              css={{ marginBlockStart: '$1', whiteSpace: 'pre-wrap' }}
            >
              {description}
            </Text>
          )}
        </li>
      ))}
    </Stack>
  );
}
