import { type Feature, SECONDS } from '../feature.js';
import { commands } from './commands.js';
import { designs } from './designs.js';
import { domains } from './domains.js';
import { models } from './models.js';
import { optimizers } from './optimizers.js';
import { selectors } from './selectors.js';

export const FEATURES: readonly Feature[] = [
  ...models,
  ...selectors,
  ...optimizers,
  ...domains,
  // A whole process gains nothing from warming up.
  ...[...commands, ...designs].map((command) => ({ ...command, seconds: SECONDS })),
];
