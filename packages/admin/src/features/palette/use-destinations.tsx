import { matchesSearch } from '@jazb/core';
import { listJobs } from '@jazb/core/contract/jobs';
import { listResumes } from '@jazb/core/contract/resumes';
import { type Option, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { BriefcaseBusiness, PanelTop, TextSearch, UserRound } from 'lucide-react';
import { fullName, useCan, useMenu, useOperation, useSettled } from '../../shared';

/** Its id is its address. */
type Destination = Option<string>;

const steady = { keepPreviousData: true };

/** What the last query found stays while the next one loads, but not once that has failed. */
function rowsOf<Row>({ data, error }: { data?: { data: Row[] }; error?: unknown }): Row[] {
  return error || !data ? [] : data.data;
}

function usePages(query: string): Destination[] {
  const { t } = useLingui();
  return useMenu()
    .flatMap(({ title, url, children }): Destination[] =>
      children.length === 0
        ? [{ id: url, text: title }]
        : children.map((page) => ({ id: page.url, text: page.title, description: title })),
    )
    .filter(
      ({ text, description = '' }) => !query || matchesSearch(query, `${text} ${description}`),
    )
    .map((page) => ({ ...page, group: t`Pages`, icon: <PanelTop /> }));
}

export function useDestinations(query: string): {
  destinations: Destination[];
  isLoading: boolean;
  failure: string | undefined;
} {
  const { t } = useLingui();
  const format = useNumberFormat();
  const q = useSettled(query);
  const canSearch = useCan('resumes.view');
  const pages = usePages(query);
  const jobs = useOperation(listJobs, useCan('jobs.view') ? { q, perPage: 5 } : null, steady);
  const resumes = useOperation(
    listResumes,
    canSearch && q ? { q, searchIn: 'name', perPage: 6 } : null,
    steady,
  );
  const isLoading = q !== query || jobs.isLoading || resumes.isLoading;
  const failure = (resumes.error ?? jobs.error)?.message;

  const candidates = rowsOf(resumes).map((resume) => ({
    id: `/resumes/detail?resumeId=${resume.id}`,
    text: fullName(resume),
    description: `\u2068${resume.job.title}\u2069 – \u2066${format.digits(resume.mobile)}\u2069`,
    group: t`Candidates`,
    icon: <UserRound />,
  }));
  const boards = rowsOf(jobs).map(({ id, title, isActive, permissions }) => ({
    id: permissions.canViewResumes
      ? `/jobs/pipeline?jobId=${id}`
      : `/jobs?${new URLSearchParams({ q: title })}`,
    text: title,
    description: isActive ? undefined : t`Inactive`,
    group: t`Jobs`,
    icon: <BriefcaseBusiness />,
  }));
  const fullSearch = {
    id: `/resumes/search?${new URLSearchParams({ q })}`,
    text: t`Search the text of every resume for “${q}”`,
    group: t`Search`,
    icon: <TextSearch />,
  };
  return {
    destinations: q
      ? [...pages, ...candidates, ...boards, ...(canSearch ? [fullSearch] : [])]
      : [...boards, ...pages],
    isLoading,
    failure,
  };
}
