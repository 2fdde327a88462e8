import type { NewResume } from '../../modules/resumes/add-resumes';
import type { Random } from '../random';

export type Origin = Pick<NewResume, 'source' | 'linkId' | 'publisherId' | 'jobBoardId'>;

const clients: [share: number, isMobile: boolean, os: string, browser: string][] = [
  [10, true, 'Android', 'Chrome'],
  [2, true, 'Android', 'Samsung Internet'],
  [3, true, 'iOS', 'Safari'],
  [5, false, 'Windows', 'Chrome'],
  [2, false, 'Windows', 'Firefox'],
  [1, false, 'macOS', 'Safari'],
];
const likelyClients = clients.flatMap((client) => Array<typeof client>(client[0]).fill(client));

/** Rows of `visits`, about eight for each applicant. An outside job board's readers are not seen. */
export function inventVisits(
  jobId: number,
  origins: Origin[],
  applicants: number,
  someTime: () => number,
  random: Random,
): object[] {
  const seen = origins.filter(({ source }) => source !== 'jobBoard');
  return Array.from({ length: applicants * random.between(6, 11) }, (_, index) => {
    const [, isMobile, os, browser] = random.pick(likelyClients);
    const { linkId = null, publisherId = null } = random.pick(seen);
    const createdAt = new Date(someTime());
    return { jobId, linkId, publisherId, visitorId: `${index}`, isMobile, os, browser, createdAt };
  });
}
