import { type ReportInput, reportFilter } from '@jazb/core/contract/reports';
import { useSearchParams } from 'react-router';

export type ReportFilter = Omit<ReportInput, 'name'>;

/** From the address. A part that makes no sense is left out, so that a mangled link still opens. */
export function useReportFilter(): ReportFilter {
  const [params] = useSearchParams();
  const parts = Object.entries(reportFilter).map(([key, schema]) => [
    key,
    schema.safeParse(params.get(key)).data ?? null,
  ]);
  return Object.fromEntries(parts);
}
