import { Button, Card, CardHeader, Inline, Row } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { decisions, decisionsAmong } from './decisions';
import type { ActionsProps } from './standing-card';

/** What a senior user can do in place of others, kept away from their own decisions. */
export function OverrideCard({ request, onChoose }: ActionsProps): ReactNode {
  const { t, i18n } = useLingui();
  const offered = decisionsAmong(request.overrideActions);
  if (offered.length === 0) return null;
  const title = t`Override the flow`;
  return (
    <Card
      as="section"
      aria-label={title}
      css={{ border: '1px dashed $warning', backgroundColor: 'transparent', boxShadow: 'none' }}
    >
      <CardHeader
        title={
          <Row as="span" css={{ '& > svg': { color: '$warningText' } }}>
            <ShieldAlert /> {title}
          </Row>
        }
        description={t`As a senior user you can decide in place of others. It needs a reason, and stays on the record.`}
      />
      <Inline>
        {offered.map((decision) => {
          const { Icon, label } = decisions[decision];
          return (
            <Button
              key={decision}
              size="sm"
              icon={<Icon />}
              onClick={() => onChoose({ decision, isOverride: true })}
            >
              {i18n._(label)}
            </Button>
          );
        })}
      </Inline>
    </Card>
  );
}
