import { formatList, formatNumber } from '@ridgeline/core/internal';
import type { Analysis, ModelComparison, ResponseAnalysis, VerdictCode } from '../result.js';

/** In display order. */
export const VERDICTS: Readonly<Record<VerdictCode, ModelComparison['verdict']>> = {
  agrees: 'same optimum',
  disagrees: 'optimum elsewhere, and as credible',
  'less-accurate': 'optimum elsewhere, but less accurate',
  'not-fitted': 'cannot be fitted',
};

/** Distinguishes a built-in candidate from a user's model that has the same `label`. */
export function formatBuiltInLabel(label: string): string {
  return `${label} (built-in)`;
}

export function describeVerdict(
  { goals }: Analysis,
  { selectedFor, verdict }: ModelComparison,
): string {
  return selectedFor.length === goals.length ? 'the answer' : verdict;
}

export function describeModel({ model, heldOut, weakness }: ResponseAnalysis): string {
  if (!heldOut || heldOut.r2 === null) return `${model}; it ${weakness}`;
  return `${model}; on held-out runs, error ${formatNumber(heldOut.rmse, 2)} and R² ${heldOut.r2.toFixed(2)}${weakness ? ' (weak)' : ''}`;
}

/** A sentence that names the selected model of each response. */
export function describeSelectedModels({ goals, responses }: Analysis): string {
  const names = goals.map(({ response }) => response);
  const describeResponse = (name: string): string => {
    const r2 = responses[name].heldOut?.r2;
    return typeof r2 === 'number' ? `${name} (held-out R² ${r2.toFixed(2)})` : name;
  };
  const clauses = [...Map.groupBy(names, (name) => responses[name].model)].map(
    ([model, group]) => `${model} for ${formatList(group.map(describeResponse))}`,
  );
  return `The answer comes from ${clauses.join('; ')}.`;
}
