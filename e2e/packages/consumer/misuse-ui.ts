// Apart from `src`, because Stitches' own types need a bundler's resolution and `skipLibCheck`.
import { Button } from '@jazb/ui';

Button({ variant: 'primary' });
// @ts-expect-error
Button({ variant: 'loud' });
