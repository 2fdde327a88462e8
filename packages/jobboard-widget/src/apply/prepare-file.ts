import type { FileRule } from '@jazb/core/validation';
import { shrinkImage } from '@jazb/ui/embed';

// A page of text stays sharp at this size, and goes up in seconds on a weak connection.
const cameraShot = { maxBytes: 1024 * 1024, maxSide: 2200 };

/** Shrinks a photo, and copies the file into memory. */
export async function prepareFile(chosen: File, rule: FileRule): Promise<File> {
  try {
    const maxBytes = Math.min(rule.maxBytes, cameraShot.maxBytes);
    const file = await shrinkImage(chosen, { ...cameraShot, maxBytes });
    if (file.size > rule.maxBytes) return file;
    // Android can withdraw a file picked from a cloud drive before it is sent.
    return new File([await file.arrayBuffer()], file.name, { type: file.type });
  } catch {
    return chosen;
  }
}
