import type { Analysis, ModelComparison } from '@ridgeline/analysis';
import { VERDICTS } from '@ridgeline/analysis/internal';
import { formatNumber } from '@ridgeline/core/internal';

/** One line for each verdict, with its candidate models and their held-out errors. */
export function formatModelComparison({ rivals, goals }: Analysis): string[] {
  const names = goals.map(({ response }) => response);
  const others = rivals.filter(({ selectedFor }) => selectedFor.length < names.length);
  if (others.length === 0) return [];
  const formatErrors = ({ heldOut }: ModelComparison): string =>
    names.map((name) => (heldOut[name] ? formatNumber(heldOut[name].rmse, 2) : '?')).join('/');
  const groups = Object.entries(VERDICTS).flatMap(([code, verdict]) => {
    const members = others
      .filter((comparison) => comparison.verdictCode === code)
      .map((comparison) => `${comparison.model} (${formatErrors(comparison)})`);
    return members.length > 0 ? [{ verdict, members }] : [];
  });
  return groups.map(
    ({ verdict, members }, index) =>
      `${verdict}${index === 0 ? ' (held-out error)' : ''}: ${members.join(', ')}`,
  );
}
