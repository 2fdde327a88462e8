import type { CustomField } from '@jazb/core/application';
import { Button, FieldError, Stack, Text } from '@jazb/ui';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useController } from 'react-hook-form';
import { errorAt } from '../../../shared';
import {
  type Filter,
  FilterChips,
  FilterMenu,
  useAnswerFacets,
  useCandidateFacets,
  useReviewFacets,
  useTestFacets,
} from '../../resume-list';
import type { RuleDraft } from '../rule-draft';

interface ConditionsEditorProps {
  name: 'conditions' | 'exceptions';
  label: string;
  /** Shown once it asks about a detail that a resume may lack. */
  hint?: string;
  addLabel: string;
  questions: CustomField[];
}

const alwaysKnown = ['tags', 'assignee', 'source', 'test', 'testState'];

/** The filters of a resume list, so that a rule can ask whatever a list can. */
export function ConditionsEditor({
  name,
  label,
  hint,
  addLabel,
  questions,
}: ConditionsEditorProps): ReactElement {
  const { field, fieldState } = useController<RuleDraft, typeof name>({ name });
  const [isChoosing, setChoosing] = useState(false);
  const filters = {
    filter: field.value as Filter,
    change: (changes: Filter) => field.onChange({ ...field.value, ...changes }),
  };
  const facets = [
    ...useAnswerFacets(filters, questions),
    ...useCandidateFacets(filters, isChoosing),
    // A rule goes on for ever, so fixed dates would soon silence it.
    ...useReviewFacets(filters).filter(({ id }) => id !== 'received'),
    ...useTestFacets(filters),
  ];
  const error = errorAt(fieldState.error);

  return (
    // A facet's small form is in a portal, from which React still bubbles to the rule's form.
    <Stack gap={2} role="group" aria-label={label} onSubmit={(event) => event.stopPropagation()}>
      <Text size="sm" weight="medium">
        {label}
      </Text>
      <FilterChips facets={facets} wraps />
      <FilterMenu
        facets={facets}
        open={isChoosing}
        onOpenChange={setChoosing}
        trigger={
          <Button size="sm" icon={<Plus />} css={{ alignSelf: 'start' }}>
            {addLabel}
          </Button>
        }
      />
      {hint && facets.some(({ id, summary }) => summary[0] && !alwaysKnown.includes(id)) && (
        <Text size="xs" tone="muted">
          {hint}
        </Text>
      )}
      {error && <FieldError>{error}</FieldError>}
    </Stack>
  );
}
