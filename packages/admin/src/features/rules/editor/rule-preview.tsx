import { previewRule } from '@jazb/core/contract/rules';
import { Row, Skeleton, Stack, Text, TextLink, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Loaded, useOperation } from '../../../shared';
import { StepBadge } from '../../resumes';
import type { RuleDraft } from '../rule-draft';

interface RulePreviewProps extends Pick<RuleDraft, 'conditions' | 'exceptions'> {
  jobId: number | undefined;
}

export function RulePreview(input: RulePreviewProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const query = useOperation(previewRule, input, { keepPreviousData: true });
  return (
    <Loaded query={query} placeholder={<Skeleton />}>
      {({ data, matchCount, total }) => {
        const [matches, all, more] = [matchCount, total, matchCount - data.length].map(
          format.number,
        );
        const verdict =
          matchCount > 0
            ? t`${matches} of the ${all} resumes so far meet the conditions`
            : t`No resume so far meets the conditions`;
        return (
          <Stack gap={2}>
            <Text role="status" size="sm" weight="medium">
              {total > 0 ? verdict : t`There is no resume yet to try it on`}
            </Text>
            <Stack as="ul" gap={1}>
              {data.map((resume) => (
                <Row as="li" key={resume.id} justify="between">
                  <Text size="sm" truncate>
                    <TextLink asChild>
                      <Link to={`/resumes/detail?resumeId=${resume.id}`} target="_blank">
                        {resume.firstName} {resume.lastName}
                      </Link>
                    </TextLink>
                  </Text>
                  <StepBadge resume={resume} />
                </Row>
              ))}
            </Stack>
            {matchCount > data.length && <Text size="sm" tone="muted">{t`and ${more} more`}</Text>}
            <Text size="xs" tone="muted">
              {t`Saving changes none of them. The rule acts only from now on.`}
            </Text>
          </Stack>
        );
      }}
    </Loaded>
  );
}
