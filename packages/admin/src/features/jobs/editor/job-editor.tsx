import { ApiError, type Call } from '@jazb/core/client';
import { ActionBar, ArrowBack, ArrowForward, Button, Row, Stack, styled, Wizard } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Form, FormFailure, useOperationForm, useUnsavedChanges } from '../../../shared';
import { AdStep } from './ad-step';
import { FormStep } from './form-step';
import { HiringSteps } from './hiring-steps';
import { type JobValues, jobSchema } from './job-values';
import { TeamStep } from './team-step';
import { useEditorStep } from './use-editor-step';
import type { JobChoices } from './use-job-choices';

const Panel = styled(Stack, {
  '&[hidden]': { display: 'none' },
  '&:focus-visible': { outline: 'none' },
});

export interface SaveAction {
  label: string;
  save: (values: JobValues, send: Call) => Promise<void>;
}

interface JobEditorProps {
  choices: JobChoices;
  initial: JobValues;
  isNew: boolean;
  /** The main one last. */
  actions: SaveAction[];
}

export function JobEditor({ choices, initial, isNew, actions }: JobEditorProps): ReactElement {
  const { t } = useLingui();
  const pressed = useRef(0);
  const [refused, setRefused] = useState<object>();
  const form = useOperationForm({
    schema: jobSchema,
    defaultValues: initial,
    async onSubmit(values, send) {
      try {
        await actions[pressed.current]?.save(values, send);
      } catch (error) {
        if (error instanceof ApiError) setRefused(error.errors);
        throw error;
      }
    },
  });
  const { isSubmitting } = form.formState;
  const { current, go, invalid, panel } = useEditorStep(form, refused);
  useUnsavedChanges(form.formState);
  // Only the server can tell whether an edit has mended what it refused.
  useEffect(() => form.watch(() => setRefused(undefined)).unsubscribe, [form.watch]);

  function save(index: number): void {
    if (isSubmitting) return;
    pressed.current = index;
    setRefused(undefined);
    void form.submit();
  }

  const shared = { form, choices };
  const steps = [
    { name: t`Job ad`, content: <AdStep {...shared} /> },
    { name: t`Apply form`, content: <FormStep {...shared} isHidden={current !== 1} /> },
    {
      name: t`Hiring steps`,
      content: <HiringSteps {...shared} stored={initial.steps} isNew={isNew} />,
    },
    { name: t`Hiring team`, content: <TeamStep {...shared} isNew={isNew} /> },
  ];
  const [previous, next] = [steps[current - 1]?.name, steps[current + 1]?.name];

  // No button submits by itself, so Enter in a field never publishes a half-written ad.
  return (
    <Form form={form}>
      <Wizard
        anyOrder
        steps={steps.map(({ name }) => name)}
        current={current}
        invalid={invalid}
        onStepChange={go}
      >
        {steps.map(({ name, content }, index) => (
          <Panel
            key={String(index)}
            ref={index === current ? panel : undefined}
            role="group"
            aria-label={name}
            tabIndex={-1}
            hidden={index !== current}
          >
            {content}
          </Panel>
        ))}
      </Wizard>
      <Row justify={previous ? 'between' : 'end'}>
        {previous && (
          <Button variant="ghost" icon={<ArrowBack />} onClick={() => go(current - 1)}>
            {t`Previous step`}
          </Button>
        )}
        {next && (
          <Button variant="soft" endIcon={<ArrowForward />} onClick={() => go(current + 1)}>
            {t`Next: ${next}`}
          </Button>
        )}
      </Row>
      <ActionBar notice={<FormFailure form={form} />}>
        {actions.map(({ label }, index) => (
          <Button
            key={label}
            variant={index === actions.length - 1 ? 'primary' : 'secondary'}
            loading={isSubmitting && pressed.current === index}
            onClick={() => save(index)}
          >
            {label}
          </Button>
        ))}
      </ActionBar>
    </Form>
  );
}
