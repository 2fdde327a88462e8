import { addDays, tehranToday } from '@jazb/core';
import { Button, Callout, DatePicker, Dialog, RadioGroup, Stack, TextArea } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { ShieldAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormFailure, FormField, SubmitButton } from '../../../shared';
import { decisions } from './decisions';
import { LogSentence } from './log-sentence';
import { type DecisionOptions, useDecisionForm } from './use-decision-form';

export function DecisionDialog(options: DecisionOptions): ReactElement {
  const { t, i18n } = useLingui();
  const { form, wasOvertaken } = useDecisionForm(options);
  const { request, intent, onClose } = options;
  const { decision, isOverride } = intent;
  const { title, effect } = decisions[decision];
  const { stepName: step, log } = request;
  const isOffered = (isOverride ? request.overrideActions : request.actions).includes(decision);
  const isRejection = decision === 'reject';
  const close = (): void => onClose(form.getValues('note') ?? '');
  // What a decision of one's own has just ended is no news, so this waits for the submit to end.
  const isLost = !isOffered && !form.formState.isSubmitting;

  const targets = request.steps
    .map(({ name }, id) => ({ id, text: name }))
    .filter(({ id }) => (isOverride ? id !== request.stepIndex : id < request.stepIndex));
  const plainLabel = isRejection ? t`Rejection reason` : t`Note`;

  return (
    <Dialog
      open
      title={i18n._(title)}
      description={
        <Trans>
          Current step: <bdi>{step}</bdi>
        </Trans>
      }
      onClose={close}
      onSubmit={isLost ? (event) => event.preventDefault() : form.submit}
      footer={
        <>
          <Button onClick={close}>{t`Back`}</Button>
          <SubmitButton
            form={form}
            disabled={isLost}
            variant={isRejection || decision === 'cancel' ? 'danger' : 'primary'}
          >
            {i18n._(title)}
          </SubmitButton>
        </>
      }
    >
      <Stack>
        {(wasOvertaken || isLost) && log[0] ? (
          <div role="alert">
            <Callout
              tone="warning"
              title={t`The request changed before your decision was recorded`}
            >
              <LogSentence entry={log[0]} />{' '}
              {isLost
                ? t`This action is no longer open to you. Your note is kept while you stay on this page.`
                : t`If your decision stands, send it again.`}
            </Callout>
          </div>
        ) : (
          <p>
            {isOverride && decision === 'confirm'
              ? t`This passes the step without waiting for its approvers.`
              : i18n._(effect)}
          </p>
        )}
        {isOverride && !isLost && (
          <Callout tone="warning" icon={<ShieldAlert />}>
            {t`You are overriding the flow. Your name and reason stay in the request's history, and the audit log records it.`}
          </Callout>
        )}
        {decision === 'postpone' && (
          <FormField form={form} name="until" label={t`Return date`} required>
            {(field) => <DatePicker {...field} min={addDays(tehranToday(), 1)} />}
          </FormField>
        )}
        {decision === 'changeStep' && (
          <FormField form={form} name="stepIndex" label={t`New step`} required>
            {(field) => <RadioGroup {...field} options={targets} />}
          </FormField>
        )}
        <FormField
          form={form}
          name="note"
          label={isOverride ? t`Reason for overriding` : plainLabel}
          required={isOverride || isRejection}
          optional={!isOverride && !isRejection}
        >
          {(field) => <TextArea {...field} />}
        </FormField>
        <FormFailure form={form} />
      </Stack>
    </Dialog>
  );
}
