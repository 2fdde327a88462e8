import { useLocale } from '@jazb/ui';

/** Each item is isolated, or a Persian name and an English date would run into each other. */
export function useListFormat(): (items: string[]) => string {
  const separator = useLocale() === 'fa' ? '، ' : ', ';
  return (items) => items.map((item) => `\u2068${item}\u2069`).join(separator);
}
