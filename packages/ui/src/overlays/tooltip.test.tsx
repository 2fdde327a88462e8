import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Button, Tooltip } from '..';
import { renderUi } from '../testing/render';

test('a tooltip describes its trigger from a Tab until Escape, and leaves it the focus', async () => {
  const { user } = renderUi(
    <>
      <Button>before</Button>
      <Tooltip content="why">
        <Button>trigger</Button>
      </Tooltip>
    </>,
  );
  const trigger = screen.getByText('trigger');
  await user.tab();
  await user.tab();
  await screen.findByRole('tooltip', {}, { timeout: 10_000 });
  expect(screen.getByRole('button', { description: 'why' })).toBe(trigger);

  await user.keyboard('{Escape}');
  await waitFor(() => expect(screen.queryByRole('tooltip')).toBeNull());
  expect(document.activeElement).toBe(trigger);
});
