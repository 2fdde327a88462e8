import { rightWording } from '@jazb/core/access';
import { type ApiKey, listApiKeys, revokeApiKey } from '@jazb/core/contract/api-keys';
import { Button, ConfirmDialog, EmptyState, Ltr, Stack, Text, TextLink, useFormat } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { KeyRound, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, Loaded, Page, useOperation } from '../../shared';
import { ActionButton, CatalogueTable } from '../../shared/catalogue';
import { KeyDialog } from './key-dialog';

function KeyName({ name, ending, rights }: ApiKey): ReactElement {
  const { i18n } = useLingui();
  const titles = rights.map((right) => i18n._(rightWording[right].title));
  return (
    <Stack gap={0}>
      <Text weight="medium">
        <bdi>{name}</bdi>{' '}
        <Text size="xs" tone="faint">
          <Ltr>…{ending}</Ltr>
        </Text>
      </Text>
      <Text size="xs" tone="muted">
        {new Intl.ListFormat(i18n.locale).format(titles)}
      </Text>
    </Stack>
  );
}

export function KeysPage(): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const query = useOperation(listApiKeys, {});
  const [isAdding, setAdding] = useState(false);
  const [revoking, setRevoking] = useState<ApiKey>();
  const revokeLabel = ({ name }: ApiKey): string => t`Revoke “${name}”`;

  return (
    <Page
      title={t`API keys`}
      description={
        <Trans>
          A key lets another program call{' '}
          <TextLink href="/api/docs" target="_blank">
            the documented API
          </TextLink>{' '}
          with the rights that you choose.
        </Trans>
      }
      actions={
        <Button
          variant="primary"
          icon={<Plus />}
          onClick={() => setAdding(true)}
        >{t`New key`}</Button>
      }
    >
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState
              icon={<KeyRound />}
              title={t`No keys yet`}
              description={t`Make one for each program, so that each can be revoked by itself.`}
            />
          ) : (
            <CatalogueTable
              label={t`API keys`}
              entries={data}
              columns={[
                { header: t`Key`, cell: (key) => <KeyName {...key} />, wrap: true },
                { header: t`Acts as`, cell: ({ ownerName }) => ownerName, hideBelow: 'lg' },
                {
                  header: t`Last used`,
                  cell: ({ usedAt }) => (usedAt ? format.relativeTime(usedAt) : t`Never`),
                  hideBelow: 'sm',
                },
              ]}
              actions={(key) => (
                <ActionButton
                  label={revokeLabel(key)}
                  icon={<Trash2 />}
                  onClick={() => setRevoking(key)}
                />
              )}
            />
          )
        }
      </Loaded>
      {isAdding && <KeyDialog onClose={() => setAdding(false)} />}
      {revoking && (
        <ConfirmDialog
          open
          danger
          title={revokeLabel(revoking)}
          description={t`Whatever uses this key stops working at once.`}
          confirmLabel={t`Revoke`}
          onConfirm={async () => {
            await call(revokeApiKey, { id: revoking.id }, { quiet: true });
            await query.mutate();
          }}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </Page>
  );
}
