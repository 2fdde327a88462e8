import type { Named } from '@jazb/core/contract/shapes';
import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

// A subcategory's id is its category's id followed by two digits.
const names: Record<number, MessageDescriptor> = {
  1: msg`Sales and marketing`,
  101: msg`Field sales`,
  102: msg`Telephone sales`,
  103: msg`Sales management`,
  104: msg`Digital marketing`,
  105: msg`Brand and market research`,

  2: msg`Software and IT`,
  201: msg`Back-end development`,
  202: msg`Front-end development`,
  203: msg`Mobile development`,
  204: msg`DevOps and infrastructure`,
  205: msg`Networks and security`,
  206: msg`Data and AI`,
  207: msg`Software testing`,

  3: msg`Product and design`,
  301: msg`Product management`,
  302: msg`UI and UX design`,
  303: msg`Graphic design`,
  304: msg`Industrial design`,

  4: msg`Finance and accounting`,
  401: msg`Accounting`,
  402: msg`Auditing`,
  403: msg`Treasury`,
  404: msg`Financial analysis`,
  405: msg`Tax and insurance`,

  5: msg`Human resources`,
  501: msg`Recruitment`,
  502: msg`Training and development`,
  503: msg`Pay and benefits`,
  504: msg`Personnel affairs`,

  6: msg`Administration and legal`,
  601: msg`Office management`,
  602: msg`Legal affairs and contracts`,
  603: msg`Data entry`,
  604: msg`Reception`,

  7: msg`Customer service`,
  701: msg`Call centre`,
  702: msg`Technical support`,
  703: msg`After-sales service`,

  8: msg`Engineering`,
  801: msg`Electrical and electronics`,
  802: msg`Mechanical engineering`,
  803: msg`Industrial engineering`,
  804: msg`Chemical and polymer`,
  805: msg`Materials and mining`,

  9: msg`Construction and architecture`,
  901: msg`Site management`,
  902: msg`Technical office`,
  903: msg`Architecture`,
  904: msg`Project control`,

  10: msg`Production and quality`,
  1001: msg`Machine operation`,
  1002: msg`Production planning`,
  1003: msg`Quality control`,
  1004: msg`Maintenance and repair`,
  1005: msg`Health, safety and environment`,

  11: msg`Purchasing and logistics`,
  1101: msg`Purchasing`,
  1102: msg`Foreign trade`,
  1103: msg`Warehousing`,
  1104: msg`Driving and delivery`,

  12: msg`Content and media`,
  1201: msg`Writing and translation`,
  1202: msg`Social media`,
  1203: msg`Photo and video`,
  1204: msg`Public relations`,

  13: msg`Medicine and health`,
  1301: msg`Medicine`,
  1302: msg`Nursing`,
  1303: msg`Pharmacy`,
  1304: msg`Laboratory`,

  14: msg`Teaching and research`,
  1401: msg`Teaching`,
  1402: msg`Educational counselling`,
  1403: msg`Research and development`,

  15: msg`Hospitality and services`,
  1501: msg`Cooking`,
  1502: msg`Hotels and travel`,
  1503: msg`Shop work`,
  1504: msg`Security and caretaking`,

  16: msg`General management`,
  1601: msg`Executive management`,
  1602: msg`Business development`,
  1603: msg`Project management`,
};

/** `parentId` is 0 for a category, and the category's id for a subcategory. */
export function categoryOf(id: number | null, parentId: number, i18n: I18n): Named | null {
  const name = id && Math.floor(id / 100) === parentId && names[id];
  return name ? { id, name: i18n._(name) } : null;
}

export function listJobCategories(i18n: I18n): (Named & { subcategories: Named[] })[] {
  const childrenOf = (parentId: number): Named[] =>
    Object.keys(names).flatMap((id) => categoryOf(Number(id), parentId, i18n) ?? []);
  return childrenOf(0).map((category) => ({ ...category, subcategories: childrenOf(category.id) }));
}
