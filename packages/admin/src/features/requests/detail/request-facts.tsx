import { listJobCategories, listProvinces } from '@jazb/core/contract/lookups';
import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import { cooperationTypes, optionText } from '@jazb/core/domain';
import {
  Card,
  CardHeader,
  DescriptionList,
  Divider,
  placeName,
  Stack,
  Text,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useOperation } from '../../../shared';
import { PriorityBar } from '../request-marks';

const fixed = { revalidateOnFocus: false };
const pairs = {
  '& > dl:first-child': { gridTemplateColumns: 'repeat(auto-fill, minmax(130px, 1fr))' },
  '& > dl:last-child': { gridTemplateColumns: 'minmax(0, 1fr)' },
};

export function RequestFacts({ request }: { request: RequestDetail }): ReactElement {
  const { t, i18n } = useLingui();
  const [locale, format] = [useLocale(), useFormat()];
  const { categoryId, provinceId, cityId, neededBy, duties, department } = request;
  const categories = useOperation(listJobCategories, categoryId ? {} : null, fixed).data?.data;
  const provinces = useOperation(listProvinces, provinceId ? {} : null, fixed).data?.data;
  const province = provinces?.find(({ id }) => id === provinceId);
  const city = province?.cities.find(({ id }) => id === cityId) ?? null;
  const title = t`Request details`;
  return (
    <Card as="section" aria-label={title}>
      <CardHeader title={title} />
      <Stack css={pairs}>
        <DescriptionList
          hideEmpty
          columns={4}
          items={[
            { label: t`Requester`, value: <bdi>{request.requester.name}</bdi> },
            { label: t`Department`, value: department && <bdi>{department.name}</bdi> },
            { label: t`Number of people`, value: format.number(request.headcount) },
            { label: t`Priority`, value: <PriorityBar request={request} /> },
            { label: t`Date needed`, value: neededBy && format.date(neededBy) },
            { label: t`Category`, value: categories?.find(({ id }) => id === categoryId)?.name },
            {
              label: t`Cooperation type`,
              value: optionText<number>(cooperationTypes, request.cooperationTypeId, i18n),
            },
            { label: t`Work location`, value: province && placeName({ province, city }, locale) },
          ]}
        />
        <Divider />
        <DescriptionList
          hideEmpty
          columns={2}
          items={[
            { label: t`Reason for the request`, value: <Text multiline>{request.reason}</Text> },
            {
              label: t`Job description and duties`,
              value: duties && <Text multiline>{duties}</Text>,
            },
          ]}
        />
      </Stack>
    </Card>
  );
}
