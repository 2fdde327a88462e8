import { formatJalaliDate, toPersianDigits } from '@jazb/core';
import { getOfferLetter } from '@jazb/core/contract/offers';
import type { OutputOf } from '@jazb/core/contract/operation';
import { translators } from '@jazb/core/i18n';
import { Heading, Ltr, Row, Stack, Text } from '@jazb/ui';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded, NotFound, useIdParam, useOperation } from '../../shared';
import { PrintSheet } from '../../shared/review';

/** In Persian, whatever the language of the screen. */
function Letter({ company, date: day, text }: OutputOf<typeof getOfferLetter>): ReactElement {
  const persian = translators.fa;
  const date = formatJalaliDate(day, 'fa');
  return (
    <Stack lang="fa" dir="rtl" gap={8} css={{ fontSize: '$lg', lineHeight: 2 }}>
      <Row gap={3} css={{ paddingBlockEnd: '$4', borderBlockEnd: '2px solid $accent' }}>
        {company.logo && <img src={company.logo} alt="" width={56} height={56} />}
        <Text size="xl" weight="bold" css={{ flex: 1 }}>
          {company.name}
        </Text>
        <Text size="sm" tone="muted">
          {persian._(msg`Date: ${date}`)}
        </Text>
      </Row>
      <Heading as="h1" size="xl" css={{ textAlign: 'center' }}>
        {persian._(msg`Offer of employment`)}
      </Heading>
      <Text as="p" css={{ whiteSpace: 'pre-wrap' }}>
        {text}
      </Text>
      <Row
        justify="between"
        align="start"
        css={{ minHeight: 110, fontSize: '$md', breakInside: 'avoid' }}
      >
        <Text weight="medium">{persian._(msg`Signature of the company`)}</Text>
        <Text weight="medium">{persian._(msg`Signature of the candidate, and date`)}</Text>
      </Row>
      {(company.address || company.phone) && (
        <Row
          justify="between"
          css={{
            paddingBlockStart: '$2',
            borderBlockStart: '1px solid $border',
            color: '$textMuted',
            fontSize: '$xs',
          }}
        >
          <span>{company.address}</span>
          <Ltr>{toPersianDigits(company.phone ?? '')}</Ltr>
        </Row>
      )}
    </Stack>
  );
}

export function LetterPage(): ReactElement {
  const { t } = useLingui();
  const [id] = useIdParam('offerId');
  const query = useOperation(getOfferLetter, id ? { id } : null);
  return (
    <PrintSheet title={[t`Offer letter`, query.data?.candidateName].filter(Boolean).join(' – ')}>
      {id ? <Loaded query={query}>{(letter) => <Letter {...letter} />}</Loaded> : <NotFound />}
    </PrintSheet>
  );
}
