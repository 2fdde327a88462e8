// Ids are stored and published, so an option is never renumbered.
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Label } from '../validation/problem';

export interface Option<Id extends string | number = number> {
  id: Id;
  text: Label;
}

export function labelText(label: Label, i18n: I18n): string {
  return typeof label === 'string' ? label : i18n._(label);
}

export function optionText<Id extends string | number>(
  options: readonly Option<Id>[],
  id: Id | null | undefined,
  i18n: I18n,
): string | null {
  const option = options.find((each) => each.id === id);
  return option ? labelText(option.text, i18n) : null;
}

export function translateOptions<Id extends string | number>(
  options: readonly Option<Id>[],
  i18n: I18n,
): { id: Id; text: string }[] {
  return options.map(({ id, text }) => ({ id, text: labelText(text, i18n) }));
}

export const femaleGenderId = 1;

export const genders: readonly Option[] = [
  { id: femaleGenderId, text: msg`Female` },
  { id: 2, text: msg`Male` },
];

export const maritalStatuses: readonly Option[] = [
  { id: 1, text: msg`Single` },
  { id: 2, text: msg`Married` },
];

export const militaryStatuses: readonly Option[] = [
  { id: 1, text: msg`Service completed` },
  { id: 2, text: msg`Permanently exempt` },
  { id: 3, text: msg`Exempt as a student` },
  { id: 4, text: msg`Serving` },
  { id: 5, text: msg`Not yet served` },
];

export const servedOrExempt = { id: 6, statusIds: [1, 2] };

/** What a job may ask for: one status, or the usual "completed or exempt". */
export const militaryRequirements: readonly Option[] = [
  { id: servedOrExempt.id, text: msg`Completed or permanently exempt` },
  ...militaryStatuses,
];

/** From lowest to highest. */
export const degrees: readonly Option[] = [
  { id: 1, text: msg`Below diploma` },
  { id: 2, text: msg`Diploma` },
  { id: 3, text: msg`Associate` },
  { id: 4, text: msg`Bachelor's` },
  { id: 5, text: msg`Master's` },
  { id: 6, text: msg`Doctorate` },
];

export const cooperationTypes: readonly Option[] = [
  { id: 1, text: msg`Full time` },
  { id: 2, text: msg`Part time` },
  { id: 3, text: msg`Contract` },
  { id: 4, text: msg`Internship` },
];

export const proficiencyLevels: readonly Option[] = [
  { id: 1, text: msg`Basic` },
  { id: 2, text: msg`Intermediate` },
  { id: 3, text: msg`Advanced` },
  { id: 4, text: msg`Expert` },
];
