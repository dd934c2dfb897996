import {
  dataset,
  type ModelLoader,
  modelFormat,
  RidgelineError,
  type SavedModel,
} from '@ridgeline/core';
import { formatValue, getBlockLabels, zipObject } from '@ridgeline/core/internal';
import { type Component, createComponent, type WarpedProcess } from './component.js';
import { findBuiltInKernel, getBuiltInId, matern52Kernel } from './kernels.js';
import { requirePosterior } from './posterior.js';
import { createKrigingPredictor } from './predictor.js';
import { createProcess, type InputMetric } from './process.js';
import type { TrendForm } from './terms.js';
import type { WarpName } from './warps.js';

/** The runs and each component's hyperparameters. The far larger n by n factors are recomputed from these. */
interface KrigingState {
  readonly inputs: readonly string[];
  readonly fittedOn: readonly string[];
  readonly columns: readonly Float64Array[];
  readonly y: Float64Array;
  readonly weights?: Float64Array;
  readonly blocks?: readonly string[];
  /** The warped processes. */
  readonly views: readonly SavedProcess[];
  /** Since version 4: the identifier of a built-in kernel other than the default. */
  readonly kernel?: string;
}

interface SavedProcess {
  readonly logWeight: number;
  /** The warp. */
  readonly link: WarpName;
  readonly form: TrendForm;
  /** Since version 3: the input metric. */
  readonly guide?: InputMetric;
  /** The components. */
  readonly members: readonly Pick<Component, 'logWeight' | 'hyperparameters'>[];
}

/** Version 1 has a single process, with the identity warp. */
type Version1State = Omit<KrigingState, 'views'> & Pick<SavedProcess, 'form' | 'members'>;

/** A state without `kernel` is saved with this version, so that older releases can read it. */
const DEFAULT_KERNEL_VERSION = 3;

const FORMAT = modelFormat<KrigingState | Version1State>('kriging', 4, (state) => {
  const { inputs, columns, y, weights, blocks } = state;
  const data = dataset({ x: zipObject(inputs, columns), inputs, y, weights, blocks });
  const kernel = state.kernel === undefined ? matern52Kernel : findBuiltInKernel(state.kernel);
  if (!kernel) {
    throw new RidgelineError(
      'unreadable-model',
      `This kriging model has the unknown kernel ${formatValue(state.kernel)}. Upgrade to the release that saved it.`,
    );
  }
  const savedProcesses: readonly SavedProcess[] =
    'views' in state ? state.views : [{ ...state, logWeight: 0, link: 'identity' }];
  const processes = savedProcesses.map((saved) => {
    const { form, guide: inputMetric } = saved;
    const process = createProcess({ data, kernel, form, inputMetric }, saved.link);
    const components = saved.members.map(({ logWeight, hyperparameters }) =>
      createComponent(process, requirePosterior(process, hyperparameters), logWeight),
    );
    return { logWeight: saved.logWeight, process, components };
  });
  return createKrigingPredictor(processes, state.fittedOn);
});

export const krigingLoader: ModelLoader = FORMAT;

export function saveKriging(
  processes: readonly WarpedProcess[],
  fittedOn: readonly string[],
): SavedModel {
  const { data, kernel } = processes[0].process;
  const kernelId = getBuiltInId(kernel);
  if (kernelId === undefined) {
    throw new RidgelineError(
      'unsupported',
      `A kriging model with the custom kernel ${formatValue(kernel.name)} cannot be saved. Use a built-in kernel.`,
    );
  }
  const { inputs, columns, y, weights, blocks } = data;
  const state = {
    inputs,
    fittedOn,
    columns,
    y,
    weights,
    blocks: getBlockLabels(blocks),
    views: processes.map(({ logWeight, process, components }) => ({
      logWeight,
      link: process.warp.name,
      form: process.form,
      guide: process.inputMetric,
      members: components.map((component) => ({
        logWeight: component.logWeight,
        hyperparameters: component.hyperparameters,
      })),
    })),
  };
  if (kernelId !== getBuiltInId(matern52Kernel)) return FORMAT.save({ ...state, kernel: kernelId });
  // Assigned in place, since a copy would lose the attached loader.
  return Object.assign(FORMAT.save(state), { version: DEFAULT_KERNEL_VERSION });
}
