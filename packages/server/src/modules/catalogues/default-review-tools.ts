import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { checklists } from '../checklists/tables';
import { competencies } from '../competencies/tables';
import { scoringCards } from '../scoring-cards/tables';
import { tags } from '../tags/tables';

const defaultTags = [
  { name: msg`Standout`, colour: 'green' },
  { name: msg`Referred by a colleague`, colour: 'blue' },
  { name: msg`Needs a call`, colour: 'amber' },
  { name: msg`Can start at once`, colour: 'teal' },
  { name: msg`Keep for later`, colour: 'grey' },
] as const;

const defaultCompetencies = [
  {
    weight: 3,
    name: msg`Job knowledge`,
    description: msg`Knows the field, and has used it in real work`,
  },
  {
    weight: 2,
    name: msg`Problem solving`,
    description: msg`Breaks a problem down and weighs the ways to solve it`,
  },
  { weight: 2, name: msg`Communication`, description: msg`Listens well and explains clearly` },
  { weight: 1, name: msg`Teamwork`, description: msg`Shares work and credit, and takes feedback` },
  {
    weight: 1,
    name: msg`Responsibility`,
    description: msg`Follows work through and owns its result`,
  },
];

const defaultChecklists = [
  {
    name: msg`Screening call`,
    stepKind: 'screening',
    items: [
      msg`Explain the job and the company`,
      msg`Ask about expected salary`,
      msg`Ask when they can start`,
      msg`Check the commute and working hours`,
    ],
  },
  {
    name: msg`Hiring documents`,
    stepKind: 'hired',
    items: [
      msg`National card and birth certificate`,
      msg`Latest degree certificate`,
      msg`Military service card`,
      msg`Insurance record`,
      msg`Certificate of no criminal record`,
    ],
  },
] as const;

export async function addDefaultReviewTools({ db }: CompanyScope, i18n: I18n): Promise<void> {
  const say = (message: MessageDescriptor): string => i18n._(message);
  await db.insert(tags).values(defaultTags.map((tag) => ({ ...tag, name: say(tag.name) })));
  await db.insert(checklists).values(
    defaultChecklists.map(({ name, stepKind, items }) => ({
      name: say(name),
      stepKind,
      items: items.map((item) => ({ text: say(item) })),
    })),
  );
  const added = await db
    .insert(competencies)
    .values(
      defaultCompetencies.map((each) => ({
        name: say(each.name),
        description: say(each.description),
      })),
    )
    .returning();
  await db.insert(scoringCards).values({
    name: say(msg`General interview`),
    description: say(msg`For the first interview in any job`),
    guide: say(
      msg`Under 10: weak. 10 to 14: acceptable. 15 to 17: good. 18 to 20: outstanding. Score only what you saw for yourself.`,
    ),
    competencies: added.map(({ id }, index) => ({
      competencyId: id,
      weight: defaultCompetencies[index]?.weight ?? 1,
    })),
  });
}
