import { isWithin } from '../boards';

export interface AdAddress {
  /** With the company's name before a slash, where the address has one. */
  code: string;
  /** Up to the code, so without whatever names a candidate or signs someone in. */
  url: string;
}

const adsSegment = /^(jobs?|ads?|job-?(posts?|ads?)|positions?|vacanc(y|ies))$/i;
const adParameter = /^(job|ad|job_?post)_?id$/i;
const numeric = /^\d{1,16}$/;

/** A word such as `new` or `search` is a page, where `a7Kp` and `1234` are ads. */
function looksLikeCode(segment: string): boolean {
  return /^[a-z\d]{2,16}$/i.test(segment) && /\d|.[A-Z]/.test(segment);
}

export function isOnBoard(address: string, domains: string[]): boolean {
  return URL.canParse(address) && domains.some((each) => isWithin(new URL(address).hostname, each));
}

/** Reads `/jobs/{code}`, `/companies/{name}/jobs/{code}`, `/job/{title}/{number}` and `?jobId=`. */
export function readAdAddress(address: string): AdAddress | null {
  const { origin, pathname, searchParams } = new URL(address);
  const segments = pathname.split('/').filter(Boolean);
  const upTo = (index: number): string => `${origin}/${segments.slice(0, index + 1).join('/')}`;
  const at = segments.findIndex((segment) => adsSegment.test(segment));
  const [next = '', afterNext = ''] = at < 0 ? [] : segments.slice(at + 1);

  if (/^compan(y|ies)$/.test(segments[at - 2] ?? '') && /^\w{2,16}$/.test(next)) {
    return { code: `${segments[at - 1]?.slice(0, 80)}/${next}`, url: upTo(at + 1) };
  }
  if (looksLikeCode(next)) return { code: next, url: upTo(at + 1) };
  if (numeric.test(afterNext)) return { code: afterNext, url: upTo(at + 2) };
  const [name, code] = [...searchParams].find(([key]) => adParameter.test(key)) ?? [];
  return code && looksLikeCode(code) ? { code, url: `${origin}${pathname}?${name}=${code}` } : null;
}
