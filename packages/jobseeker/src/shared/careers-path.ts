import { inLanguage } from '@jazb/core/domain';
import type { Locale } from '@jazb/core/i18n';

/** A company's careers page, or one job on it. The server draws it, so link to it with a reload. */
export function careersPath(locale: Locale, slug: string, jobId?: number): string {
  return inLanguage(`/jobOpportunity?company=${slug}${jobId ? `&job=${jobId}` : ''}`, locale);
}
