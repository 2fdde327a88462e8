import type { Offer } from '@jazb/core/contract/offers';
import { offerStatuses, optionText } from '@jazb/core/domain';
import {
  Badge,
  Button,
  Card,
  DescriptionList,
  IconButton,
  Inline,
  Menu,
  MenuItem,
  Row,
  Stack,
  Text,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Check, Ellipsis, Printer, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Outcome } from './outcome-dialog';

const tones = {
  pending: 'warning',
  accepted: 'success',
  declined: 'danger',
  withdrawn: 'neutral',
} as const;

export function isOpen({ status }: Offer): boolean {
  return status === 'pending' || status === 'accepted';
}

interface OfferCardProps {
  offer: Offer;
  onAct: (action: Outcome | 'edit') => void;
}

export function OfferCard({ offer, onAct }: OfferCardProps): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const isPending = offer.status === 'pending';
  const [name, date] = [offer.authorName, format.date(offer.createdAt)];
  return (
    <Card as="li" css={{ boxShadow: 'none' }}>
      <Stack gap={3}>
        <Row>
          <Inline grow>
            <Badge dot tone={tones[offer.status]}>
              {optionText(offerStatuses, offer.status, i18n)}
            </Badge>
            <Text size="xs" tone="faint">{t`${name}, ${date}`}</Text>
          </Inline>
          {isOpen(offer) && (
            <Menu
              trigger={
                <IconButton
                  size="sm"
                  label={t`Options for the offer`}
                  tooltip={false}
                  icon={<Ellipsis />}
                />
              }
            >
              {isPending ? (
                <MenuItem onSelect={() => onAct('edit')}>{t`Edit the offer`}</MenuItem>
              ) : (
                <MenuItem onSelect={() => onAct('declined')}>{t`The candidate declined`}</MenuItem>
              )}
              <MenuItem
                danger
                onSelect={() => onAct('withdrawn')}
              >{t`Withdraw the offer`}</MenuItem>
            </Menu>
          )}
        </Row>
        <DescriptionList
          items={[
            { label: t`Monthly salary`, value: format.tomans(offer.salary) },
            {
              label: t({ message: 'Start date', context: 'offer' }),
              value: format.date(offer.startDate),
            },
          ]}
        />
        <DescriptionList
          hideEmpty
          columns={1}
          items={[
            { label: t`Other terms`, value: offer.terms && <Text multiline>{offer.terms}</Text> },
            { label: t`Reason`, value: offer.reason && <Text multiline>{offer.reason}</Text> },
          ]}
        />
        {isOpen(offer) && (
          <Inline>
            {isPending && (
              <>
                <Button
                  size="sm"
                  variant="soft"
                  icon={<Check />}
                  onClick={() => onAct('accepted')}
                >{t`The candidate accepted`}</Button>
                <Button
                  size="sm"
                  icon={<X />}
                  onClick={() => onAct('declined')}
                >{t`The candidate declined`}</Button>
              </>
            )}
            <Button asChild size="sm" icon={<Printer />}>
              <Link
                to={`/resumes/offer-letter?offerId=${offer.id}`}
                target="_blank"
              >{t`Print the letter`}</Link>
            </Button>
          </Inline>
        )}
      </Stack>
    </Card>
  );
}
