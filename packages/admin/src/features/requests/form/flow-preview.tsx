import { listDepartments } from '@jazb/core/contract/departments';
import { listColleagues } from '@jazb/core/contract/members';
import { type FlowStep, listRequestFlows } from '@jazb/core/contract/request-flows';
import { Card, CardHeader, Skeleton, Timeline, useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded, useOperation } from '../../../shared';
import { useChoices } from '../../../shared/catalogue';

/** The steps that a new request of this department will go through, as the server picks them. */
export function FlowPreview({ departmentId }: { departmentId: number | null }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const query = useOperation(listRequestFlows, {});
  const colleagues = useChoices(listColleagues).choices;
  const department = useChoices(listDepartments).choices.find(({ id }) => id === departmentId);
  const head = colleagues.find(
    ({ id, canReviewRequests }) => id === department?.head?.id && canReviewRequests,
  );
  const flows = query.data?.data ?? [];
  const flow =
    flows.find(({ departmentIds }) => departmentIds.some((id) => id === departmentId)) ??
    flows.find(({ isDefault }) => isDefault);

  function approversOf({ type, approverIds }: FlowStep): string {
    if (type === 'departmentHead' && head) return head.name;
    const names = colleagues.filter(({ id }) => approverIds.includes(id)).map(({ name }) => name);
    const list = new Intl.ListFormat(locale, {
      type: type === 'all' ? 'conjunction' : 'disjunction',
    });
    return list.format(names);
  }

  const title = t`The steps it will go through`;
  return (
    <Card as="section" aria-label={title}>
      <CardHeader title={title} description={flow && <bdi>{flow.name}</bdi>} />
      <Loaded query={query} placeholder={<Skeleton height={120} />}>
        {() => (
          <Timeline
            items={(flow?.steps ?? []).map((step) => ({
              id: step.name,
              title: <bdi>{step.name}</bdi>,
              description: approversOf(step),
            }))}
          />
        )}
      </Loaded>
    </Card>
  );
}
