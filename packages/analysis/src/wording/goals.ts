import type { Goal } from '@ridgeline/core';
import { formatToScale } from '@ridgeline/core/internal';

/** As in `Maximise yield, hold viscosity at 65`. */
export function describeGoals(goals: readonly Goal[]): string {
  const text = goals
    .map((goal) =>
      goal.kind === 'target'
        ? `hold ${goal.response} at ${goal.target}`
        : `${goal.kind === 'maximize' ? 'maximise' : 'minimise'} ${goal.response}`,
    )
    .join(', ');
  return text[0].toUpperCase() + text.slice(1);
}

/** As in `acceptable from 78.5, ideal from 80`. */
export function describeGoalLimits({ kind, low, high }: Goal): string {
  if (low === undefined || high === undefined) return kind === 'maximize' ? 'highest' : 'lowest';
  const [from, to] = [low, high].map((limit) => Number(formatToScale(limit, high - low, 4)));
  if (kind === 'target') return `acceptable from ${from} to ${to}`;
  return kind === 'maximize'
    ? `acceptable from ${from}, ideal from ${to}`
    : `acceptable up to ${to}, ideal up to ${from}`;
}

/** The limits of `goal`, then its target and any importance other than 1. */
export function describeGoal(goal: Goal): string {
  const target = goal.kind === 'target' ? `, ideal at ${goal.target}` : '';
  const weight = (goal.importance ?? 1) === 1 ? '' : `, weight ${goal.importance}`;
  return describeGoalLimits(goal) + target + weight;
}
