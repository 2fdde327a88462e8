import { CommandDialog } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { useDestinations } from './use-destinations';

export function PaletteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [query, setQuery] = useState('');
  const { destinations, isLoading, failure } = useDestinations(query.trim());
  const isEmpty = destinations.length === 0 && !isLoading;
  return (
    <CommandDialog
      label={t`Quick find`}
      placeholder={t`A candidate, a job or a page…`}
      query={query}
      onQueryChange={setQuery}
      options={destinations}
      loading={isLoading}
      notice={failure ?? (isEmpty && t`Nothing was found`)}
      onPick={({ id }) => {
        onClose();
        navigate(id);
      }}
      onClose={onClose}
    />
  );
}
