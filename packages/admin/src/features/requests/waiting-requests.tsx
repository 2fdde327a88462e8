import { listRequests } from '@jazb/core/contract/requests';
import {
  Badge,
  Card,
  CardHeader,
  colorTransition,
  Grid,
  Row,
  Stack,
  styled,
  Text,
  TextLink,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useOperation } from '../../shared';
import { colleaguesRequestsPath, requestPath } from './paths';
import { PriorityBar } from './request-marks';

const Tile = styled(Link, {
  display: 'flex',
  alignItems: 'center',
  gap: '$3',
  padding: '$2 $3',
  border: '1px solid $border',
  borderRadius: '$md',
  transition: colorTransition,
  '&:hover': { backgroundColor: '$subtle' },
});

const newestFew = { awaitingMe: true, perPage: 3 };

/** The dashboard's card. It takes no room while nothing waits. */
export function WaitingRequests(): ReactNode {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { data: waiting } = useOperation(listRequests, newestFew, { refreshInterval: 60_000 });
  if (!waiting?.total) return null;
  const title = t`Requests waiting for you`;
  return (
    <Card as="section" aria-label={title}>
      <CardHeader
        title={
          <Row as="span">
            {title} <Badge tone="accent">{format.number(waiting.total)}</Badge>
          </Row>
        }
        actions={
          <TextLink asChild css={{ fontSize: '$sm', lineHeight: '27px' }}>
            <Link to={colleaguesRequestsPath}>{t`See all`}</Link>
          </TextLink>
        }
      />
      <Grid as="ul" columns="auto" gap={2}>
        {waiting.data.map((request) => (
          <li key={request.id}>
            <Tile to={requestPath(request.id)}>
              <Stack grow gap={0}>
                <Text truncate weight="medium">
                  <bdi>{request.title}</bdi>
                </Text>
                <Text truncate size="xs" tone="muted">
                  <bdi>{request.requester.name}</bdi>
                </Text>
              </Stack>
              <PriorityBar request={request} />
            </Tile>
          </li>
        ))}
      </Grid>
    </Card>
  );
}
