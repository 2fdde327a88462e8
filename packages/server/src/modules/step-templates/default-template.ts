import type { StepOutline } from '@jazb/core/contract/step-templates';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { one } from '../../platform/database/queries';
import type { CompanyScope } from '../../platform/database/scope';
import { stepTemplates } from './tables';

export async function addDefaultStepTemplate({ db }: CompanyScope, i18n: I18n): Promise<void> {
  await db.insert(stepTemplates).values({
    name: i18n._(msg`Standard process`),
    isDefault: true,
    steps: [
      { kind: 'new', name: i18n._(msg`New resumes`) },
      { kind: 'screening', name: i18n._(msg`First review`) },
      { kind: 'interview', name: i18n._(msg`Interview`) },
      { kind: 'offer', name: i18n._(msg`Offer`) },
      { kind: 'hired', name: i18n._(msg`Hired`) },
    ],
  });
}

export async function defaultSteps({ db }: CompanyScope): Promise<StepOutline[]> {
  const { steps } = await one(
    db.select().from(stepTemplates).where(eq(stepTemplates.isDefault, true)),
  );
  return steps;
}
