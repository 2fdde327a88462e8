import { listCompetencies } from '@jazb/core/contract/competencies';
import {
  Button,
  Combobox,
  Field,
  IconButton,
  Inline,
  NumberInput,
  Row,
  SortableList,
  Stack,
  Text,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useController } from 'react-hook-form';
import { errorAt } from '../../shared';
import { optionOf, useChoices } from '../../shared/catalogue';
import { CompetencyDialog } from '../competencies';

interface Weighted {
  competencyId: number;
  weight: number | null;
  /** As the card knows it, for a competency that has since been deleted. */
  name?: string;
}

export function WeightedCompetencies(): ReactElement {
  const { t } = useLingui();
  const percent = new Intl.NumberFormat(useLocale(), { style: 'percent' });
  const { choices, status } = useChoices(listCompetencies);
  const [isCreating, setIsCreating] = useState(false);
  const { field, fieldState } = useController<{ competencies: Weighted[] }, 'competencies'>({
    name: 'competencies',
  });

  const rows = field.value.map((row) => ({ ...row, key: String(row.competencyId) }));
  const totalWeight = rows.reduce((sum, { weight }) => sum + (weight ?? 0), 0);
  const unused = choices.filter(({ id }) => !rows.some(({ competencyId }) => competencyId === id));
  const nameOf = (row: Weighted): string =>
    choices.find(({ id }) => id === row.competencyId)?.name ?? row.name ?? '';
  const add = (competencyId: number): void =>
    field.onChange([...field.value, { competencyId, weight: 1 }]);

  return (
    <Stack gap={3}>
      <SortableList
        aria-label={t`Competencies`}
        value={rows}
        onChange={field.onChange}
        nameOf={nameOf}
        renderItem={(row, index) => (
          <Row role="group" aria-label={nameOf(row)} gap={2} css={{ paddingBlock: 2 }}>
            <Stack grow gap={0} align="start">
              <Text as="bdi" weight="medium">
                {nameOf(row)}
              </Text>
              <Text
                size="sm"
                tone="muted"
              >{t`${{ share: percent.format((row.weight ?? 0) / (totalWeight || 1)) }} of the score`}</Text>
            </Stack>
            <Field
              hideLabel
              label={t`Weight`}
              error={errorAt(fieldState.error, `${index}.weight`)}
              css={{ width: 112 }}
            >
              <NumberInput
                unit={t`Weight`}
                value={row.weight}
                onChange={(weight) =>
                  field.onChange(rows.map((each) => (each === row ? { ...row, weight } : each)))
                }
              />
            </Field>
            <IconButton
              label={t`Remove the competency`}
              icon={<Trash2 />}
              onClick={() => field.onChange(rows.filter((each) => each !== row))}
            />
          </Row>
        )}
      />
      <Inline align="start">
        <Field
          hideLabel
          label={t`Add a competency`}
          error={errorAt(fieldState.error)}
          css={{ flex: '1 1 220px' }}
        >
          <Combobox
            value={null}
            options={unused.map(optionOf)}
            onChange={(id) => id && add(id)}
            placeholder={t`Add a competency`}
            {...status}
          />
        </Field>
        <Button icon={<Plus />} onClick={() => setIsCreating(true)}>{t`New competency`}</Button>
      </Inline>
      {isCreating && <CompetencyDialog onSaved={add} onClose={() => setIsCreating(false)} />}
    </Stack>
  );
}
