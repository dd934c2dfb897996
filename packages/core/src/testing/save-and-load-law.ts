import { findAttachedLoaders, findKindsWithoutLoader } from '../attached-loaders.js';
import { dataset } from '../dataset.js';
import { ignoreUnsupported } from '../errors.js';
import { formatList, formatValue } from '../format.js';
import { saveModel } from '../save-model.js';
import type { ModelLoader, Regressor } from '../strategies.js';
import type { Experiment } from './experiments.js';
import type { Law } from './law.js';

/** Without `loaders`, a hand-written format is skipped. With them, a missing loader is a failure. */
export function createSaveAndLoadLaw(loaders?: readonly ModelLoader[]): Law<Regressor, Experiment> {
  return {
    name: 'saveAndLoad',
    statement:
      'A model loaded from JSON gives the same predictions, standard errors and intervals, in every block.',
    verify(regressor, { x, y }, skipLaw) {
      const labels = y.map((_, run) => (run % 2 === 0 ? 'Monday' : 'Tuesday'));
      let isSaved = false;
      for (const blocks of [undefined, labels]) {
        const data = dataset({ x, y, blocks });
        // An `unsupported` error, for blocks or for saving, writes no incorrect file.
        const model = ignoreUnsupported(() => regressor.fit(data));
        const saved = ignoreUnsupported(() => model?.save?.());
        if (!model || !saved) continue;
        isSaved = true;
        const kinds = loaders ? [] : findKindsWithoutLoader(saved, findAttachedLoaders(saved));
        if (kinds.length === 0) saveModel(model, data, { loaders });
        else
          skipLaw(
            `No loader reads kind ${formatList(kinds.map(formatValue))}. Pass it in the option loaders.`,
          );
      }
      if (!isSaved) skipLaw('The model has no save(), or it throws the code "unsupported".');
    },
  };
}
