import { fold } from './fold';

// Unicode puts the four Persian letters, and ک and ی, after the rest of the Arabic block.
const alphabet = 'ءابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی';

/** Text whose byte order is the Persian alphabet's, for databases with no Persian collation. */
export function sortKey(text: string): string {
  return fold(text).replace(/[^ ]/gu, (letter) => {
    const position = alphabet.indexOf(letter);
    return position < 0 ? letter : String.fromCharCode(0x30 + position);
  });
}
