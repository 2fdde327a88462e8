import type { ApplicationForm } from '@jazb/core/application';
import { type FormPreview, mountFormPreview } from '@jazb/jobboard-widget/form-preview';
import { useLocale } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { $shownTheme } from '../../../shared';

/** A question that is still being written shows as far as it goes. */
function presentable({ fields, customFields }: ApplicationForm, untitled: string): ApplicationForm {
  return {
    fields,
    customFields: customFields.map((field) => ({
      ...field,
      label: field.label.trim() || untitled,
      options: [...new Set(field.options.map((option) => option.trim()).filter(Boolean))],
    })),
  };
}

export function LivePreview({ form }: { form: ApplicationForm }): ReactElement {
  const { t } = useLingui();
  const lang = useLocale();
  const theme = useStore($shownTheme);
  const stage = useRef<HTMLDivElement>(null);
  const [preview, setPreview] = useState<FormPreview>();
  const shown = JSON.stringify(presentable(form, t`Untitled question`));

  useEffect(() => {
    if (!stage.current) return;
    const mounted = mountFormPreview(stage.current, { lang, theme });
    setPreview(mounted);
    return mounted.unmount;
  }, [lang, theme]);

  useEffect(() => preview?.show(JSON.parse(shown)), [preview, shown]);

  return <div ref={stage} />;
}
