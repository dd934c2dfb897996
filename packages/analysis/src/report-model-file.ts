import type { Domain } from '@ridgeline/core';
import { ignoreUnsupported } from '@ridgeline/core/internal';
import { createModelFile, type ModelFile } from './model-file.js';
import type { ResponseModel } from './response.js';
import { saveDomain } from './save-domain.js';

/**
 * The model file that a report's sliders run, or null if the model cannot be saved faithfully.
 * A domain that cannot be saved is recorded as the check `custom`: the page then says that it cannot
 * test the region, and `openModelFile` refuses the file.
 */
export function createReportModelFile(
  fitted: ResponseModel,
  block: string | undefined,
  domain: Domain,
): ModelFile | null {
  const savedDomain = ignoreUnsupported(() => saveDomain(domain)) ?? {
    check: 'custom',
    inputs: domain.inputs,
    runs: [],
  };
  return ignoreUnsupported(() => createModelFile(fitted, block, savedDomain)) ?? null;
}
