import type { AdFilter } from '@jazb/core/contract/ad-filter';
import { cooperationTypes, optionText } from '@jazb/core/domain';
import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { categoryOf } from '../lookups/job-categories';
import { cityOf, provinceOf } from '../lookups/places';

export function listed(parts: (string | null | undefined)[], i18n: I18n): string {
  return parts.filter(Boolean).join(i18n.locale === 'fa' ? '، ' : ', ');
}

/** What and where. It leaves out what describes the person, since a message can be forwarded. */
export function titleOf(filter: AdFilter, i18n: I18n): string {
  const place = cityOf(filter.cityId, i18n) ?? provinceOf(filter.provinceId ?? 0, i18n);
  const parts = [
    filter.q,
    categoryOf(filter.categoryId, 0, i18n)?.name,
    place?.name,
    optionText(cooperationTypes, filter.cooperationTypeId, i18n),
    filter.isRemote ? i18n._(msg`Remote`) : null,
  ];
  return listed(parts, i18n) || i18n._(msg`All jobs`);
}
