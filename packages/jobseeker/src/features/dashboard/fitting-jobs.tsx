import { tehranToday, toJalali } from '@jazb/core';
import { highestDegreeOf, yearsOfExperience } from '@jazb/core/application';
import { type BoardJobRow, listPublisherJobs } from '@jazb/core/contract/boards';
import type { SeekerResume } from '@jazb/core/contract/seeker-resume';
import { ownBoard } from '@jazb/core/domain';
import { Button, Card, EmptyState, Heading, Stack, Text, TextLink } from '@jazb/ui';
import { Loaded, useOperation } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { BriefcaseBusiness } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { seekerPaths } from '../../shared';
import { adPath, JobCard } from '../board';
import { editPath } from '../resume';

const jobsShown = 5;

interface FittingJobsProps {
  resume: SeekerResume;
  appliedIds: number[];
}

export function FittingJobs({ resume, appliedIds }: FittingJobsProps): ReactElement {
  const { t } = useLingui();
  const { categoryId, genderId, militaryServiceStatusId } = resume.personal;
  const years = yearsOfExperience(resume, toJalali(tehranToday()).year);
  const query = useOperation(listPublisherJobs, {
    slug: ownBoard.slug,
    categoryId,
    genderId,
    militaryServiceStatusId,
    degreeId: highestDegreeOf(resume),
    experienceYears: years && Math.min(years, 40),
  });
  const isNear = ({ isRemote, province }: BoardJobRow): number =>
    Number(isRemote || province.id === resume.contact.city?.provinceId);
  const jobs = (query.data?.data ?? [])
    .filter(({ id }) => !appliedIds.includes(id))
    .sort((a, b) => isNear(b) - isNear(a))
    .slice(0, jobsShown);

  return (
    <Stack as="section" gap={3}>
      <div>
        <Heading>{t`Jobs that fit you`}</Heading>
        <Text as="p" size="sm" tone="muted">
          {categoryId ? (
            t`In your line of work, and asking for no more than your resume shows.`
          ) : (
            <TextLink asChild>
              <Link
                to={editPath('personal')}
              >{t`Say what work you are looking for, to get closer matches`}</Link>
            </TextLink>
          )}
        </Text>
      </div>
      <Loaded query={query}>
        {() =>
          jobs.length === 0 ? (
            <Card>
              <EmptyState
                compact
                icon={<BriefcaseBusiness />}
                title={t`No new job fits your resume right now`}
                action={
                  <Button asChild>
                    <Link to={seekerPaths.alerts}>{t`Tell me of new ads`}</Link>
                  </Button>
                }
              />
            </Card>
          ) : (
            jobs.map((job) => (
              <JobCard
                key={job.id}
                job={job}
                to={adPath(ownBoard.path, ownBoard.publisherId, job)}
              />
            ))
          )
        }
      </Loaded>
      <Button asChild variant="ghost">
        <Link to={ownBoard.path}>{t`See every job`}</Link>
      </Button>
    </Stack>
  );
}
