import { type GrantableRight, rightWording, withPrerequisites } from '@jazb/core/access';
import { Card, CardHeader, Checkbox, Grid, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useProfile } from '../../shared';
import { groupedRights } from './role';

interface RightsPickerProps {
  value: GrantableRight[];
  onChange: (rights: GrantableRight[]) => void;
}

export function RightsPicker({ value, onChange }: RightsPickerProps): ReactElement {
  const { t, i18n } = useLingui();
  const { canSee } = useProfile();

  /** Ticking brings what a right stands on, and unticking takes what stands on it. */
  function set(rights: GrantableRight[], isOn: boolean): void {
    const stays = (held: GrantableRight): boolean =>
      !withPrerequisites([held]).some((needed) => rights.includes(needed));
    onChange(isOn ? withPrerequisites([...value, ...rights]) : value.filter(stays));
  }

  function renderRight(right: GrantableRight): ReactElement {
    const { title, explanation } = rightWording[right];
    const isHeld = canSee.includes(right);
    return (
      <Checkbox
        key={right}
        label={i18n._(title)}
        description={
          <Stack as="span" gap={0}>
            {i18n._(explanation)}
            {!isHeld && <Text tone="warning">{t`You cannot give a right that you lack.`}</Text>}
          </Stack>
        }
        disabled={!isHeld}
        value={value.includes(right)}
        onChange={(isOn) => set([right], isOn)}
      />
    );
  }

  return (
    <>
      {groupedRights.map(({ id, title, rights }) => {
        const grantable = rights.filter((right) => canSee.includes(right));
        const chosen = grantable.filter((right) => value.includes(right));
        const isAll = chosen.length === grantable.length;
        return (
          <Card key={id} padding="lg" role="group" aria-label={i18n._(title)}>
            <CardHeader
              title={i18n._(title)}
              actions={
                grantable.length > 0 && (
                  <Checkbox
                    label={t`Select all`}
                    value={isAll}
                    indeterminate={chosen.length > 0 && !isAll}
                    onChange={() => set(grantable, !isAll)}
                  />
                )
              }
            />
            <Grid columns={2}>{rights.map(renderRight)}</Grid>
          </Card>
        );
      })}
    </>
  );
}
