import { resubscribeAdAlert, unsubscribeAdAlert } from '@jazb/core/contract/ad-alerts';
import { Button, EmptyState, Inline, Stack } from '@jazb/ui';
import { call, ignoreApiError, Loaded, read, usePageTitle, useQuery } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import { BellOff, BellRing } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { seekerPaths } from '../../shared';

const onlyOnce = { fresh: true, revalidateOnFocus: false, revalidateOnReconnect: false };

/** The server changes nothing for the page itself. This does, so a link scanner's GET is harmless. */
export function UnsubscribePage(): ReactElement {
  const { t } = useLingui();
  const { token = '' } = useParams();
  const navigate = useNavigate();
  // In the history entry, so that a reload or a change of language does not undo the undo.
  const isUndone = useLocation().state === 'undone';
  const [isBusy, setIsBusy] = useState(false);
  const operationFor = (undo: boolean): typeof unsubscribeAdAlert | typeof resubscribeAdAlert =>
    undo ? resubscribeAdAlert : unsubscribeAdAlert;
  const query = useQuery(
    unsubscribeAdAlert,
    { token },
    () => read(operationFor(isUndone), { token }),
    onlyOnce,
  );
  usePageTitle(t`Ad alerts`);

  async function change(undo: boolean): Promise<void> {
    setIsBusy(true);
    try {
      const answer = await call(operationFor(undo), { token });
      await navigate('.', { replace: true, state: undo ? 'undone' : null });
      await query.mutate(answer, { revalidate: false });
    } catch (error) {
      ignoreApiError(error);
    } finally {
      setIsBusy(false);
    }
  }

  const manage = (
    <Button asChild variant="ghost">
      <Link to={seekerPaths.alerts}>{t`Manage my alerts`}</Link>
    </Button>
  );
  const gone = (
    <EmptyState
      titleAs="h1"
      icon={<BellOff />}
      title={t`This alert was not found`}
      description={t`It may have been deleted, or the link may be incomplete.`}
      action={manage}
    />
  );
  return (
    <Stack role="status" css={{ padding: '$8 $4' }}>
      {query.error?.code === 422 ? (
        gone
      ) : (
        <Loaded query={query} notFound={gone}>
          {({ title, status }) => {
            const isOn = status === 'active';
            return (
              <EmptyState
                titleAs="h1"
                tone={isOn ? 'success' : 'neutral'}
                icon={isOn ? <BellRing /> : <BellOff />}
                title={isOn ? t`Your alert is on again` : t`You have unsubscribed`}
                description={
                  isOn
                    ? t`We will go on sending new ads for “${title}”.`
                    : t`We will send no more ads for “${title}”.`
                }
                action={
                  <Inline justify="center">
                    {status !== 'paused' && (
                      <Button loading={isBusy} onClick={() => change(!isOn)}>
                        {isOn ? t`Unsubscribe` : t`Undo and keep sending`}
                      </Button>
                    )}
                    {manage}
                  </Inline>
                }
              />
            );
          }}
        </Loaded>
      )}
    </Stack>
  );
}
