import type { Named } from '@jazb/core/contract/shapes';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { invalid } from '../../platform/refusal';

const jobFields: Record<number, MessageDescriptor> = {
  1: msg`Software and internet`,
  2: msg`Banking, insurance and investment`,
  3: msg`Manufacturing`,
  4: msg`Oil, gas and petrochemicals`,
  5: msg`Mining and metals`,
  6: msg`Automotive and parts`,
  7: msg`Food and drink`,
  8: msg`Medicines and medical equipment`,
  9: msg`Health care`,
  10: msg`Retail and online shops`,
  11: msg`Trade and distribution`,
  12: msg`Construction and real estate`,
  13: msg`Transport and logistics`,
  14: msg`Telecommunications`,
  15: msg`Power, water and environment`,
  16: msg`Education and research`,
  17: msg`Advertising and media`,
  18: msg`Tourism, hotels and restaurants`,
  19: msg`Agriculture and livestock`,
  20: msg`Textiles and clothing`,
  21: msg`Consulting and professional services`,
  22: msg`Public sector and charities`,
  99: msg`Other fields`,
};

export function listJobFields(i18n: I18n): Named[] {
  return Object.entries(jobFields).map(([id, name]) => ({ id: Number(id), name: i18n._(name) }));
}

export function requireJobField(jobFieldId: number): void {
  if (!jobFields[jobFieldId]) throw invalid({ jobFieldId: msg`No option exists` });
}
