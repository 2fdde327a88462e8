// No imports: the widgets use this too, on phones as old as Chrome 87 and Safari 15.

export interface ShrinkOptions {
  maxBytes: number;
  /** The longest side, in pixels. */
  maxSide: number;
}

const photoTypes = /^image\/(jpeg|png|bmp|webp|hei[cf]|avif|tiff)$/;
const universalTypes = /^image\/(jpeg|png|bmp)$/;
const qualities = [0.85, 0.7, 0.55];
const smallestSide = 64;

export function readAsDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** An `img` applies the EXIF orientation everywhere; `createImageBitmap` in Safari 15 does not. */
export async function decodeImage(file: File): Promise<HTMLImageElement | null> {
  const image = new Image();
  const source = await readAsDataUrl(file);
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = source;
  });
}

function draw(image: HTMLImageElement, scale: number, isOpaque: boolean): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  if (isOpaque) {
    // JPEG would turn transparency black.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function encode(canvas: HTMLCanvasElement, type: string, quality?: number): Promise<Blob | null> {
  return new Promise((resolve) => canvas.toBlob(resolve, type, quality));
}

/**
 * Scales a photo down until it fits. A file that already fits, or that the browser cannot redraw
 * (a document, an SVG, an animation), comes back untouched: check its size afterwards.
 */
export async function shrinkImage(file: File, { maxBytes, maxSide }: ShrinkOptions): Promise<File> {
  const image = photoTypes.test(file.type) ? await decodeImage(file).catch(() => null) : null;
  if (!image) return file;
  const side = Math.max(image.naturalWidth, image.naturalHeight);
  if (file.size <= maxBytes && side <= maxSide && universalTypes.test(file.type)) return file;

  const stem = file.name.replace(/\.[^.]*$/, '');
  let scale = Math.min(1, maxSide / side);
  if (file.type === 'image/png') {
    // A logo keeps its transparency when scaling alone is enough.
    const png = await encode(draw(image, scale, false), file.type);
    if (png && png.size <= maxBytes) return new File([png], `${stem}.png`, { type: png.type });
  }
  do {
    const canvas = draw(image, scale, true);
    for (const quality of qualities) {
      const jpeg = await encode(canvas, 'image/jpeg', quality);
      if (jpeg && jpeg.size <= maxBytes)
        return new File([jpeg], `${stem}.jpg`, { type: jpeg.type });
    }
    scale *= 0.75;
  } while (side * scale >= smallestSide);
  return file;
}
