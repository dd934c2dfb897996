/**
 * The source of a study with two models. Its measure returns the replicate's first response, and
 * first runs `statement`, in which `value` is that response and `model` is 'linear' or 'quadratic'.
 */
export function createStudySource({
  statement = '',
  scenarioStatement = '',
  topLevel = '',
  replicates = 40,
}) {
  return `
    import * as fs from 'node:fs';
    import { isMainThread } from 'node:worker_threads';
    import { dataset } from '@ridgeline/core';
    import { study } from '@ridgeline/pipelines';
    import { ols } from '@ridgeline/smoothers';
    const sleep = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
    ${topLevel}
    const models = { linear: ols({ terms: 'linear' }), quadratic: ols() };
    export default study({
      scenarios: {
        uniform: (rng) => {
          const value = rng.uniform();
          ${scenarioStatement};
          return dataset({ x: [[0], [1], [2], [3]], y: [value, 1, 2, 4] });
        },
      },
      models,
      measures: {
        value: ({ data, regressor }) => {
          const [value] = data.y;
          const model = regressor === models.linear ? 'linear' : 'quadratic';
          ${statement};
          return value;
        },
      },
      replicates: ${replicates},
    });`;
}
