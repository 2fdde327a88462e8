import { type SentApplication, sentStatuses } from '@jazb/core/contract/seeker-applications';
import { hostedBoards, optionText, ownBoard } from '@jazb/core/domain';
import type { Locale } from '@jazb/core/i18n';
import {
  Avatar,
  Badge,
  Button,
  EmptyState,
  Inline,
  Row,
  Stack,
  Text,
  TextLink,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { careersPath } from '../../shared';
import { adPath } from '../board';
import { applicationStandings } from './standings';

/** An ad that has left our boards is still on its company's careers page. */
function pathOf({ job, company, boardId }: SentApplication, locale: Locale): string {
  const board = hostedBoards.find(({ publisherId }) => publisherId === boardId);
  if (board) return adPath(board.path, board.publisherId, job);
  return careersPath(locale, company.slug, job.id);
}

export function ApplicationSummary({
  application,
}: {
  application: SentApplication;
}): ReactElement {
  const { t, i18n } = useLingui();
  const { job, company, status } = application;
  const date = useFormat().date(application.sentAt);
  const locale = useLocale();
  const title = <bdi>{job.title}</bdi>;
  return (
    <Row gap={3} align="start">
      <span aria-hidden>
        <Avatar square size="lg" name={company.name} src={company.logo} />
      </span>
      <Inline grow justify="between" css={{ rowGap: '$1' }}>
        <Stack gap={0} css={{ flex: '1 1 260px' }}>
          <Text as="div" weight="bold">
            {job.isOpen && !job.isGeneral ? (
              <TextLink asChild tone="default" css={{ fontWeight: 'inherit' }}>
                <Link to={pathOf(application, locale)} reloadDocument={!application.boardId}>
                  {title}
                </Link>
              </TextLink>
            ) : (
              title
            )}
          </Text>
          <Text as="p" tone="muted">
            <bdi>{company.name}</bdi>
          </Text>
        </Stack>
        <Inline>
          <Badge dot tone={applicationStandings[status].tone}>
            {optionText(sentStatuses, status, i18n)}
          </Badge>
          <Text size="sm" tone="muted">{t`Sent on ${date}`}</Text>
          {!job.isOpen && !job.isGeneral && <Badge>{t`The ad has closed`}</Badge>}
        </Inline>
      </Inline>
    </Row>
  );
}

export function NoApplications({ compact }: { compact?: boolean }): ReactElement {
  const { t } = useLingui();
  return (
    <EmptyState
      compact={compact}
      icon={<Send />}
      title={t`You have not applied to a job yet`}
      description={t`What you send while logged in is listed here, with its status.`}
      action={
        <Button asChild variant="primary">
          <Link to={ownBoard.path}>{t`Search jobs`}</Link>
        </Button>
      }
    />
  );
}
