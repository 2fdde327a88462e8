import type { BuiltInTest, CarelessFlag } from '@jazb/core/domain';
import type { Sitting } from '../../sittings/tables';
import { bigFive } from './big-five';
import type { Interpreter } from './interpreter';
import { matrices } from './matrices';
import { typeIndicator } from './type-indicator';
import { workStyle } from './work-style';

/** Each is given only what its own instrument stored. */
export const interpreters: Record<BuiltInTest['kind'], Interpreter<object>> = {
  bigFiveShort: bigFive,
  bigFiveLong: bigFive,
  matrices,
  typeIndicator,
  workStyle,
};

export function flagsOf(result: Sitting['result']): CarelessFlag[] {
  return (result as { flags: CarelessFlag[] } | null)?.flags ?? [];
}
