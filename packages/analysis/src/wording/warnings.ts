import { isNote, type Warning } from '@ridgeline/core';
import { formatList, formatNumber } from '@ridgeline/core/internal';
import type { Analysis } from '../result.js';
import { describeWeakness, type Weakness } from './fit.js';

export function createWeakFitWarning(
  responses: readonly { readonly response: string; readonly weakness: Weakness }[],
): Warning {
  const reasons = responses.map(
    ({ response, weakness }) => `${response} ${describeWeakness(weakness)}`,
  );
  return { code: 'weak-fit', message: `Weak fit: ${formatList(reasons)}.` };
}

export function createModelWarning(response: string, { code, message }: Warning): Warning {
  return { code, message: `${response}: ${message}` };
}

export function createDisagreementWarning(models: readonly string[]): Warning {
  const message = `The place of the optimum is uncertain: other models that predict about as well put it elsewhere (${formatList(models)}).`;
  return { code: 'models-disagree', message };
}

export function createSuspectRunWarning(
  response: string,
  row: number,
  studentized: number,
): Warning {
  const message = `Row ${row} is ${studentized < 0 ? 'low' : 'high'} for ${response} (studentized residual ${studentized.toFixed(1)}).`;
  return { code: 'suspect-run', message };
}

export function createImplausibleGainWarning(
  response: string,
  predicted: number,
  bestValue: number,
): Warning {
  const message = `The predicted ${response}, ${formatNumber(predicted)}, is well beyond the best run, ${bestValue}. Confirm it before relying on it.`;
  return { code: 'beyond-every-run', message };
}

const CONFIRMATION_ADVICE = 'this answer with new runs before you rely on it.';

/** What must be known before the recommendation is read, or an empty string. */
export function describeHeadline({ unmet, goals, responses }: Analysis): string {
  const weakResponses = goals
    .map(({ response }) => response)
    .filter((name) => responses[name].weaknessCode);
  return [
    unmet.length > 0 &&
      `The goals cannot be met: ${formatList(unmet.map(({ response }) => response))} ${unmet.length === 1 ? 'is' : 'are'} out of reach.`,
    weakResponses.length > 0 &&
      `Weak fit for ${formatList(weakResponses)}: confirm ${CONFIRMATION_ADVICE}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** `describeHeadline` in full: a paragraph for each unmet goal, and one for weak fits. */
export function explainHeadline({ unmet, warnings }: Analysis): string[] {
  return [
    ...unmet.map(({ message }) => message),
    ...warnings
      .filter(({ code }) => code === 'weak-fit')
      .map(({ message }) => `${message} Confirm ${CONFIRMATION_ADVICE}`),
  ];
}

/** The warnings that are neither notes nor covered by the headline. */
export function listSecondaryWarnings({ warnings }: Analysis): Warning[] {
  return warnings.filter(
    (warning) => !isNote(warning) && !['weak-fit', 'cannot-be-met'].includes(warning.code),
  );
}
