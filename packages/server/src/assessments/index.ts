import type { BuiltInTest } from '@jazb/core/domain';
import { bigFiveLong, bigFiveShort } from './big-five/big-five';
import type { Instrument } from './instrument';
import { matrices } from './matrices/matrices';
import { typeIndicator } from './type-indicator/type-indicator';
import { workStyle } from './work-style/work-style';

export { scoreBigFive } from './big-five/score-big-five';

export const instruments: Record<BuiltInTest['kind'], Instrument> = {
  bigFiveShort,
  bigFiveLong,
  matrices,
  typeIndicator,
  workStyle,
};
