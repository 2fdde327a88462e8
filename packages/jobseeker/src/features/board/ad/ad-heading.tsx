import type { PublicJob } from '@jazb/core/contract/public-jobs';
import { Avatar, Heading, Row, Stack, Text, TextLink, useLocale } from '@jazb/ui';
import type { ReactElement } from 'react';
import { careersPath } from '../../../shared';
import { JobTags, PostedOn } from '../list/job-tags';

export function AdHeading({ job, as }: { job: PublicJob; as: 'h1' | 'h2' }): ReactElement {
  const { name, logo, slug } = job.company;
  return (
    <Stack gap={3}>
      <Row gap={3} css={{ alignItems: 'flex-start' }}>
        <span aria-hidden>
          <Avatar square size="lg" name={name} src={logo} />
        </span>
        <Stack gap={0} css={{ flex: 1, minWidth: 0 }}>
          <Heading as={as} size="xl" css={{ lineHeight: '$tight' }}>
            <bdi>{job.title}</bdi>
          </Heading>
          <Row wrap css={{ alignItems: 'baseline', rowGap: 0 }}>
            <TextLink href={careersPath(useLocale(), slug)}>
              <bdi>{name}</bdi>
            </TextLink>
            <Text tone="muted">{job.category.name}</Text>
            <PostedOn instant={job.publishedAt} />
          </Row>
        </Stack>
      </Row>
      <JobTags job={job} />
    </Stack>
  );
}
