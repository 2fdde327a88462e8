import { type JobBoardOptions, mount } from '@jazb/jobboard-widget';
import { Box, Card, CardHeader } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useRef } from 'react';

/** Dragging in the colour picker changes the options many times a second. */
const settleMs = 200;

export function Preview({ options }: { options: JobBoardOptions }): ReactElement {
  const { t } = useLingui();
  const stage = useRef<HTMLDivElement>(null);
  const settings = JSON.stringify(options);

  useEffect(() => {
    let unmount: (() => void) | undefined;
    const timer = setTimeout(() => {
      if (stage.current)
        unmount = mount(stage.current, {
          ...JSON.parse(settings),
          history: false,
          recordVisits: false,
        });
    }, settleMs);
    return () => {
      clearTimeout(timer);
      unmount?.();
    };
  }, [settings]);

  return (
    <Card as="section" aria-label={t`Preview`}>
      <CardHeader
        title={t`Preview`}
        description={t`This is the real thing: an application sent from here is saved.`}
      />
      <Box ref={stage} css={{ minHeight: 320 }} />
    </Card>
  );
}
