import type { Variation } from './rules';

/** The options differ in an item's first three variations. A fourth only makes it harder to read. */
export type Plan = readonly Variation[];

export const practicePlans: readonly Plan[] = [
  [
    ['single', 'size', 'progression'],
    ['single', 'shape', 'constant'],
    ['single', 'fill', 'constant'],
  ],
  [
    ['counted', 'shape', 'distribution'],
    ['counted', 'number', 'constant'],
    ['counted', 'fill', 'constant'],
  ],
];

/** Three parts of ten, in rising difficulty. */
export const parts: readonly (readonly Plan[])[] = [
  [
    [
      ['single', 'shape', 'constant'],
      ['single', 'size', 'constant'],
      ['single', 'fill', 'constant'],
    ],
    [
      ['single', 'fill', 'progression'],
      ['single', 'shape', 'constant'],
      ['single', 'size', 'constant'],
    ],
    [
      ['counted', 'number', 'progression'],
      ['counted', 'shape', 'constant'],
      ['counted', 'fill', 'constant'],
    ],
    [
      ['single', 'shape', 'distribution'],
      ['single', 'size', 'constant'],
      ['single', 'fill', 'constant'],
    ],
    [
      ['single', 'size', 'progression'],
      ['single', 'fill', 'distribution'],
      ['single', 'shape', 'constant'],
    ],
    [
      ['quarters', 'position', 'distribution'],
      ['quarters', 'shape', 'constant'],
      ['quarters', 'fill', 'constant'],
    ],
    [
      ['counted', 'number', 'distribution'],
      ['counted', 'fill', 'progression'],
      ['counted', 'shape', 'constant'],
    ],
    [
      ['quarters', 'position', 'progression'],
      ['quarters', 'shape', 'constant'],
      ['quarters', 'fill', 'constant'],
    ],
    [
      ['single', 'shape', 'distribution'],
      ['single', 'fill', 'distribution'],
      ['single', 'size', 'constant'],
    ],
    [
      ['counted', 'number', 'progression'],
      ['counted', 'shape', 'distribution'],
      ['counted', 'fill', 'constant'],
    ],
  ],
  [
    [
      ['quarters', 'position', 'addition'],
      ['quarters', 'shape', 'constant'],
      ['quarters', 'fill', 'constant'],
    ],
    [
      ['counted', 'number', 'addition'],
      ['counted', 'shape', 'constant'],
      ['counted', 'fill', 'progression'],
    ],
    [
      ['single', 'shape', 'distribution'],
      ['single', 'size', 'distribution'],
      ['single', 'fill', 'progression'],
    ],
    [
      ['ring', 'position', 'progression'],
      ['core', 'shape', 'distribution'],
      ['core', 'fill', 'constant'],
    ],
    [
      ['single', 'shape', 'distribution'],
      ['single', 'size', 'distribution'],
      ['single', 'fill', 'distribution'],
    ],
    [
      ['ring', 'position', 'addition'],
      ['ring', 'shape', 'distribution'],
      ['ring', 'fill', 'constant'],
    ],
    [
      ['counted', 'number', 'subtraction'],
      ['counted', 'shape', 'distribution'],
      ['counted', 'fill', 'constant'],
    ],
    [
      ['quarters', 'position', 'progression'],
      ['quarters', 'shape', 'distribution'],
      ['quarters', 'fill', 'distribution'],
    ],
    [
      ['ring', 'position', 'subtraction'],
      ['core', 'shape', 'distribution'],
      ['core', 'fill', 'distribution'],
    ],
    [
      ['counted', 'number', 'addition'],
      ['counted', 'shape', 'distribution'],
      ['counted', 'fill', 'distribution'],
    ],
  ],
  [
    [
      ['quarters', 'position', 'xor'],
      ['quarters', 'shape', 'distribution'],
      ['quarters', 'fill', 'constant'],
    ],
    [
      ['spokes', 'position', 'distribution'],
      ['ring', 'position', 'addition'],
      ['ring', 'shape', 'distribution'],
    ],
    [
      ['ring', 'position', 'progression'],
      ['ring', 'shape', 'distribution'],
      ['core', 'shape', 'distribution'],
      ['core', 'fill', 'distribution'],
    ],
    [
      ['ring', 'position', 'xor'],
      ['core', 'shape', 'distribution'],
      ['core', 'fill', 'distribution'],
    ],
    [
      ['spokes', 'position', 'addition'],
      ['ring', 'position', 'progression'],
      ['ring', 'fill', 'distribution'],
    ],
    [
      ['spokes', 'position', 'progression'],
      ['ring', 'position', 'subtraction'],
      ['ring', 'shape', 'distribution'],
    ],
    [
      ['spokes', 'position', 'xor'],
      ['ring', 'position', 'distribution'],
      ['ring', 'shape', 'distribution'],
      ['ring', 'fill', 'distribution'],
    ],
    [
      ['spokes', 'position', 'subtraction'],
      ['ring', 'position', 'xor'],
      ['ring', 'fill', 'distribution'],
      ['ring', 'shape', 'distribution'],
    ],
    [
      ['spokes', 'position', 'progression'],
      ['ring', 'position', 'xor'],
      ['ring', 'shape', 'distribution'],
      ['ring', 'fill', 'distribution'],
    ],
    [
      ['spokes', 'position', 'xor'],
      ['ring', 'position', 'xor'],
      ['ring', 'shape', 'distribution'],
      ['ring', 'fill', 'distribution'],
    ],
  ],
];
