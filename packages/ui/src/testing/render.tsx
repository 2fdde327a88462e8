import { render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { Field, UiProvider } from '..';

export function renderUi(element, locale = 'fa') {
  const wrapper = ({ children }) => <UiProvider locale={locale}>{children}</UiProvider>;
  return {
    user: userEvent.setup({ delay: null, pointerEventsCheck: 0 }),
    ...render(element, { wrapper }),
  };
}

/** An input in a real form: `form.value` is its value now, `form.saved` what was submitted. */
export function renderInput(initial, input, locale = 'fa') {
  const form = { value: initial, saved: [], set: (_value) => {} };
  function Form() {
    const [value, onChange] = useState(initial);
    Object.assign(form, { value, set: onChange });
    function save(event) {
      event.preventDefault();
      form.saved.push(value);
    }
    return (
      <form noValidate onSubmit={save}>
        <Field label="field">{input({ value, onChange })}</Field>
        <button type="submit">save</button>
      </form>
    );
  }
  return { form, ...renderUi(<Form />, locale) };
}
