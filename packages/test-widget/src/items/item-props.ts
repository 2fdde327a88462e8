import type { TestAnswer, TestItem } from '../api';

export interface ItemProps {
  item: TestItem;
  value: TestAnswer;
  /** `isFinal` when this choice leaves nothing more to do on the item. */
  onChange: (value: TestAnswer, isFinal?: boolean) => void;
}
