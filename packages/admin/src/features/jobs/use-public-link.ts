import { useInstallation, useProfile } from '../../shared';

/** The job's page on the company's hosted careers site, once the installation is known. */
export function usePublicLink(jobId: number): string | undefined {
  const { slug } = useProfile().company;
  const publicUrl = useInstallation().data?.publicUrl;
  const query = new URLSearchParams({ company: slug, job: String(jobId) });
  return publicUrl && `${publicUrl}/jobOpportunity?${query}`;
}
