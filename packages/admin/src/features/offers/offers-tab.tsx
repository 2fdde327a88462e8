import { listOffers, type Offer } from '@jazb/core/contract/offers';
import type { Resume } from '@jazb/core/contract/resumes';
import { archiveStepId } from '@jazb/core/domain';
import { Button, Callout, EmptyState, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { FileSignature, PartyPopper, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { Loaded, useOperation } from '../../shared';
import { isOpen, OfferCard } from './offer-card';
import { OfferDialog } from './offer-dialog';
import { type Outcome, OutcomeDialog } from './outcome-dialog';

export function OffersTab({ resume }: { resume: Resume }): ReactElement {
  const { t } = useLingui();
  const [acting, setActing] = useState<{ action: Outcome | 'edit'; offer?: Offer }>();
  const [isJobFilled, setIsJobFilled] = useState(false);
  const close = (): void => setActing(undefined);
  const addButton =
    resume.stepId === archiveStepId ? (
      <Text
        size="sm"
        tone="muted"
      >{t`This resume is in the archive. Return it to the cycle first.`}</Text>
    ) : (
      <Button
        variant="soft"
        icon={<Plus />}
        css={{ alignSelf: 'start' }}
        onClick={() => setActing({ action: 'edit' })}
      >
        {t`Record an offer`}
      </Button>
    );

  return (
    <Loaded query={useOperation(listOffers, { id: resume.id })}>
      {({ data }) => (
        <Stack gap={3}>
          {isJobFilled && (
            <Callout
              tone="success"
              icon={<PartyPopper />}
              title={t`This job now has all its hires`}
              action={
                <Button asChild size="sm">
                  <Link
                    to={`/jobs/pipeline?jobId=${resume.job.id}`}
                  >{t`Close it from the board`}</Link>
                </Button>
              }
            />
          )}
          {data.length === 0 ? (
            <EmptyState
              compact
              icon={<FileSignature />}
              title={t`No offer yet`}
              description={t`Record the salary and start date, print the letter, and then note the answer.`}
              action={addButton}
            />
          ) : (
            <>
              {!data.some(isOpen) && addButton}
              <Stack as="ul" gap={3}>
                {data.map((offer) => (
                  <OfferCard
                    key={offer.id}
                    offer={offer}
                    onAct={(action) => setActing({ action, offer })}
                  />
                ))}
              </Stack>
            </>
          )}
          {acting?.action === 'edit' && (
            <OfferDialog resume={resume} offer={acting.offer} onClose={close} />
          )}
          {acting?.offer && acting.action !== 'edit' && (
            <OutcomeDialog
              offer={acting.offer}
              status={acting.action}
              onSettled={setIsJobFilled}
              onClose={close}
            />
          )}
        </Stack>
      )}
    </Loaded>
  );
}
