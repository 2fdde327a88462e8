import {
  listManagedPublishers,
  type ManagedPublisher,
  setPublisherActive,
} from '@jazb/core/contract/operator-publishing';
import { ownBoard } from '@jazb/core/domain';
import {
  Badge,
  ConfirmDialog,
  IconButton,
  Inline,
  Ltr,
  Row,
  Table,
  Td,
  Text,
  Th,
  Tr,
  useNumberFormat,
  VisuallyHidden,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Eye, EyeOff, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, revalidate } from '../../../shared';
import { PublisherMark } from '../../publishers';

function VisibilityButton({ publisher }: { publisher: ManagedPublisher }): ReactElement {
  const { t } = useLingui();
  const [isAsking, setIsAsking] = useState(false);
  const { id, name, isActive } = publisher;
  const label = isActive ? t`Hide ${name}` : t`Show ${name} again`;
  return (
    <>
      <IconButton
        size="sm"
        label={label}
        icon={isActive ? <EyeOff /> : <Eye />}
        onClick={() => setIsAsking(true)}
      />
      <ConfirmDialog
        open={isAsking}
        danger={isActive}
        title={label}
        description={
          isActive
            ? t`Companies no longer see it, and its site stops showing ads. Nothing is deleted.`
            : t`Companies see it again, and its approved ads come back.`
        }
        confirmLabel={isActive ? t`Hide the publisher` : t`Show the publisher`}
        onClose={() => setIsAsking(false)}
        onConfirm={async () => {
          await call(setPublisherActive, { id, isActive: !isActive }, { quiet: true });
          await revalidate(listManagedPublishers);
        }}
      />
    </>
  );
}

export interface PublisherTableProps {
  publishers: ManagedPublisher[];
  onEdit: (id: number) => void;
}

export function PublisherTable({ publishers, onEdit }: PublisherTableProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  return (
    <Table stacked label={t`Publishers`}>
      <thead>
        <tr>
          <Th>{t`Publisher`}</Th>
          <Th>{t`Status`}</Th>
          <Th>{t`Active ads`}</Th>
          <Th narrow>
            <VisuallyHidden>{t`Actions`}</VisuallyHidden>
          </Th>
        </tr>
      </thead>
      <tbody>
        {publishers.map((publisher) => {
          const { id, name, isActive, acceptsAtOnce } = publisher;
          return (
            <Tr key={id}>
              <Td wrap>
                <Row gap={3}>
                  <PublisherMark publisher={publisher} />
                  <div>
                    <Text as="div" weight="medium">
                      <bdi>{name}</bdi>
                    </Text>
                    <Text as="div" size="xs" tone="muted">
                      <Ltr>{publisher.slug}</Ltr>
                    </Text>
                  </div>
                </Row>
              </Td>
              <Td wrap>
                <Inline gap={1}>
                  {!isActive && <Badge tone="danger">{t`Hidden`}</Badge>}
                  <Badge tone={acceptsAtOnce ? 'accent' : 'neutral'}>
                    {acceptsAtOnce ? t`Accepts at once` : t`Reviews first`}
                  </Badge>
                  {publisher.isHosted && <Badge>{t`Hosted by Jazb`}</Badge>}
                  {publisher.takesInterns && <Badge tone="info">{t`Introduces interns`}</Badge>}
                </Inline>
              </Td>
              <Td label={t`Active ads`}>{format.number(publisher.adCount)}</Td>
              <Td narrow>
                <Row gap={1}>
                  <IconButton
                    size="sm"
                    label={t`Edit ${name}`}
                    icon={<Pencil />}
                    onClick={() => onEdit(id)}
                  />
                  {id !== ownBoard.publisherId && <VisibilityButton publisher={publisher} />}
                </Row>
              </Td>
            </Tr>
          );
        })}
      </tbody>
    </Table>
  );
}
