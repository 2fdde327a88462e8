import type { RuleOutline } from '@jazb/core/contract/rule-shapes';
import type { StepKind } from '@jazb/core/domain';
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { catalogueColumns } from '../catalogues/columns';
import { belongsTo, ownedColumns, tenancy } from '../company/tenancy';
import { jobs } from '../jobs/tables';
import { users } from '../members/tables';
import { partOfResume } from '../resumes/tables';

/** All that a template hands to its copies, apart from the name and the step. */
export type RuleBody = Omit<RuleOutline, 'name'>;

export const ruleTemplates = pgTable(
  'rule_templates',
  {
    ...catalogueColumns(),
    stepKind: text().$type<StepKind>(),
    body: jsonb().$type<RuleBody>().notNull(),
    isForNewJobs: boolean().notNull(),
    authorId: integer().notNull(),
  },
  (table) => [...tenancy(table), belongsTo(table, 'authorId', users)],
);
export type TemplateRecord = typeof ruleTemplates.$inferSelect;

export const rules = pgTable(
  'rules',
  {
    ...ownedColumns(),
    jobId: integer().notNull(),
    name: text().notNull(),
    /** No foreign key: a rule outlives its step, to be given another. */
    stepId: integer(),
    body: jsonb().$type<RuleBody>().notNull(),
    isEnabled: boolean().notNull().default(true),
    /** Who last saved it or switched it on. It moves resumes and sees scores as they may. */
    authorId: integer().notNull(),
    templateId: integer(),
    /** Null until the job's rules are reordered, which puts a new rule last. */
    position: integer(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'jobId', jobs),
    belongsTo(table, 'authorId', users),
    belongsTo(table, 'templateId', ruleTemplates),
    index().on(table.jobId),
  ],
);
export type RuleRecord = typeof rules.$inferSelect;
export type RuleDraft = Pick<RuleRecord, 'name' | 'stepId' | 'body' | 'authorId'>;

/** One rule's turn with one resume. */
export const ruleRuns = pgTable(
  'rule_runs',
  {
    ...ownedColumns(),
    ruleId: integer().notNull(),
    resumeId: integer().notNull(),
    /** The resume's own, when the rule was set off. Any move since then drops the run. */
    movedAt: instant().notNull(),
    status: text().$type<'waiting' | 'done' | 'dropped'>().notNull().default('waiting'),
    /** Names the occasion, so that an event handled twice makes one run. */
    onceKey: text().notNull().unique(),
  },
  (table) => [
    ...tenancy(table),
    belongsTo(table, 'ruleId', rules).onDelete('cascade'),
    partOfResume(table),
    index().on(table.ruleId, table.status),
    index().on(table.resumeId),
  ],
);
export type RunRecord = typeof ruleRuns.$inferSelect;
