import { msg } from '@lingui/core/macro';
import { degrees, proficiencyLevels } from '../domain/options';
import type { Label } from '../validation/problem';
import type { Question, TypedKind } from './question';

function column(key: string, label: Label, type: TypedKind = 'text'): Question {
  return { key, label, type, required: false };
}

function required(question: Question): Question {
  return { ...question, required: true };
}

function section(
  label: Label,
  ...columns: Question[]
): { type: 'records'; label: Label; columns: Question[] } {
  return { type: 'records', label, columns };
}

const title = column('title', msg`Title`);
const institute = column('institute', msg`Institute`);
const year = column('year', msg`Year`, 'year');
const endYear = column('endYear', msg`End year`, 'year');
const url = column('url', msg`Web address`, 'url');
const description = column('description', msg`Description`, 'longText');
const level: Question = {
  key: 'levelId',
  label: msg`Level`,
  type: 'single',
  options: proficiencyLevels,
  required: false,
};

export const degreeQuestion = { label: msg`Degree`, type: 'single', options: degrees } as const;

export const recordSections = {
  education: section(
    msg`Education`,
    required(column('field', msg`Field of study`)),
    { key: 'degreeId', ...degreeQuestion, required: true },
    institute,
    endYear,
  ),
  experience: section(
    msg`Work experience`,
    required(column('title', msg`Job title`)),
    required(column('company', msg`Company`)),
    column('startYear', msg`Start year`, 'year'),
    endYear,
    description,
  ),
  skills: section(msg`Skills`, required(column('name', msg`Skill`)), level),
  languages: section(msg`Languages`, required(column('name', msg`Language`)), level),
  courses: section(msg`Courses`, required(title), institute, year),
  projects: section(msg`Projects`, required(title), url, year, description),
  honors: section(msg`Honors`, required(title), year),
  links: section(msg`Contact links`, title, required(url)),
};

export type RecordSection = keyof typeof recordSections;
