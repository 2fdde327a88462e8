// The GSM 03.38 default alphabet, and the extension whose characters take two septets.
const gsmBasic =
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?' +
  '¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà';
const gsmExtension = '\f^{}\\[~]|€';

/** How many parts an SMS is sent, and charged, as. */
export function countSmsParts(text: string): number {
  const characters = [...text];
  const isGsm = characters.every((each) => gsmBasic.includes(each) || gsmExtension.includes(each));
  const [singlePart, eachOfMany] = isGsm ? [160, 153] : [70, 67];
  const sizes = characters.map((each) => (isGsm && gsmExtension.includes(each) ? 2 : each.length));

  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total <= singlePart) return total === 0 ? 0 : 1;

  // A two-unit character cannot straddle two parts.
  let parts = 1;
  let used = 0;
  for (const size of sizes) {
    if (used + size > eachOfMany) {
      parts += 1;
      used = 0;
    }
    used += size;
  }
  return parts;
}
