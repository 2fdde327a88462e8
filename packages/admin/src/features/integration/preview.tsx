import { Box, Card, CardHeader } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect, useRef } from 'react';

/** Dragging in the colour picker changes the options many times a second. */
const settleMs = 200;

interface PreviewProps<Options> {
  options: Options;
  mount: (element: Element, options: Options) => () => void;
  description: string;
}

export function Preview<Options>({
  options,
  mount,
  description,
}: PreviewProps<Options>): ReactElement {
  const { t } = useLingui();
  const stage = useRef<HTMLDivElement>(null);
  const settings = JSON.stringify(options);

  useEffect(() => {
    let unmount: (() => void) | undefined;
    const timer = setTimeout(() => {
      if (stage.current) unmount = mount(stage.current, JSON.parse(settings));
    }, settleMs);
    return () => {
      clearTimeout(timer);
      unmount?.();
    };
  }, [settings, mount]);

  return (
    <Card as="section" aria-label={t`Preview`}>
      <CardHeader title={t`Preview`} description={description} />
      <Box ref={stage} translate="no" css={{ minHeight: 320 }} />
    </Card>
  );
}
