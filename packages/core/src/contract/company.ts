import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { companyNationalId, date, field, longText, optional, phone, sharedId } from '../fields';
import { cleanTyped } from '../persian/digits';
import { type Checked, Problem } from '../validation';
import { registeringCompany } from './auth';
import { imageUpload } from './images';
import { defineOperation } from './operation';
import { nothing } from './shapes';

const access = { caller: 'employer', right: 'company.edit' } as const;
const optionalText = z.nullable(z.string());

function checkSlug(typed: string): Checked<string> {
  const slug = cleanTyped(typed).toLowerCase();
  return /^[a-z][a-z\d-]{1,38}[a-z\d]$/.test(slug)
    ? slug
    : new Problem(msg`Use 3 to 40 Latin letters, digits and hyphens, starting with a letter`);
}

export const getCompany = defineOperation({
  summary: "The company's details",
  method: 'GET',
  path: '/api/v2/company',
  access,
  input: nothing,
  output: z.object({
    name: z.string(),
    slug: z.string(),
    site: optionalText,
    jobFieldId: z.number(),
    numberEmployees: z.number(),
    nationalId: optionalText,
    provinceId: z.nullable(z.number()),
    cityId: z.nullable(z.number()),
    address: optionalText,
    phone: optionalText,
    foundedOn: optionalText,
    logo: optionalText,
  }),
});

export const updateCompany = defineOperation({
  summary: "Edit the company's details. Embeds and links that use an earlier slug keep working.",
  method: 'PUT',
  path: '/api/v2/company',
  access,
  input: z.extend(registeringCompany, {
    slug: field(z.string(), checkSlug, { example: 'aban' }),
    nationalId: companyNationalId(),
    provinceId: optional(sharedId(msg`Province`, 14)),
    cityId: optional(sharedId(msg`City`, 1)),
    address: optional(longText(msg`Address`)),
    phone: optional(phone()),
    foundedOn: optional(date(msg`Founding date`, '2010-03-21')),
  }),
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});

export const setLogo = defineOperation({
  summary: "Set the company's logo or, with no file, remove it",
  method: 'PUT',
  path: '/api/v2/company/logo',
  access,
  input: nothing,
  uploads: imageUpload,
  output: nothing,
  successCode: 204,
  successMessage: msg`Saved`,
});
