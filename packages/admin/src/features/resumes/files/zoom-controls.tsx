import { Button, IconButton, Row, Tooltip, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactElement } from 'react';

const levels = [0.5, 0.75, 1, 1.25, 1.5, 2, 3];

interface ZoomControlsProps {
  /** 1 fits the width. */
  value: number;
  onChange: (zoom: number) => void;
}

export function ZoomControls({ value, onChange }: ZoomControlsProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();

  function stepping(offset: number): { 'aria-disabled': boolean; onClick: () => void } {
    const level = levels[levels.indexOf(value) + offset];
    return { 'aria-disabled': !level, onClick: () => onChange(level ?? value) };
  }

  return (
    <Row gap={0} css={{ flex: 'none' }}>
      <IconButton size="sm" label={t`Zoom out`} icon={<ZoomOut />} {...stepping(-1)} />
      <Tooltip content={t`Fit the width`}>
        <Button size="sm" variant="ghost" css={{ width: 48 }} onClick={() => onChange(1)}>
          {format.percent(value * 100)}
        </Button>
      </Tooltip>
      <IconButton size="sm" label={t`Zoom in`} icon={<ZoomIn />} {...stepping(1)} />
    </Row>
  );
}
