import { useEffect, useState } from 'react';
import { readAsDataUrl } from '../image/shrink-image';

/** A data URL, never a blob URL: that would share our origin, and an SVG can hold a script. */
export function useFilePreview(image: File | string | null | undefined): string | undefined {
  const [read, setRead] = useState<{ file: File; url: string }>();
  useEffect(() => {
    if (!(image instanceof File)) return;
    let isCurrent = true;
    readAsDataUrl(image).then(
      (url) => isCurrent && setRead({ file: image, url }),
      () => undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [image]);
  if (typeof image === 'string') return image;
  return read?.file === image ? read?.url : undefined;
}
