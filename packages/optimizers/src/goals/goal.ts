import { type Goal, type OneSidedGoal, RidgelineError, type TargetGoal } from '@ridgeline/core';
import { checkOptions, rule } from '@ridgeline/core/internal';

type Limits<G extends Goal> = Omit<G, 'kind' | 'response'>;

/**
 * Creates a goal to maximise a response.
 *
 * @param response - The name of the response.
 * @param limits - `low` is the minimum acceptable value and `high` is fully satisfying. Default
 *   none.
 * @returns The goal.
 * @throws {RidgelineError} `invalid-option` for an unknown, missing or invalid member;
 *   `invalid-goal` unless `low` is below `high`.
 * @example
 * ```ts
 * import { maximize } from '@ridgeline/optimizers';
 *
 * console.log(maximize('yield', { low: 78.5, high: 80 }));
 * ```
 */
export function maximize(response: string, limits: Limits<OneSidedGoal> = {}): OneSidedGoal {
  return checkGoal({ kind: 'maximize', response, ...limits });
}

/**
 * Creates a goal to minimise a response.
 *
 * @param response - The name of the response.
 * @param limits - `low` is fully satisfying and `high` is the maximum acceptable value. Default
 *   none.
 * @returns The goal.
 * @throws {RidgelineError} `invalid-option` for an unknown, missing or invalid member;
 *   `invalid-goal` unless `low` is below `high`.
 * @example
 * ```ts
 * import { minimize } from '@ridgeline/optimizers';
 *
 * console.log(minimize('cost', { low: 10, high: 15, importance: 2 }));
 * ```
 */
export function minimize(response: string, limits: Limits<OneSidedGoal> = {}): OneSidedGoal {
  return checkGoal({ kind: 'minimize', response, ...limits });
}

/**
 * Creates a goal to hold a response at a target value.
 *
 * @param response - The name of the response.
 * @param limits - `target` is best, and no value outside `low` to `high` is acceptable.
 * @returns The goal.
 * @throws {RidgelineError} `invalid-option` for an unknown, missing or invalid member;
 *   `invalid-goal` unless `low` is below `high` and `target` is between them.
 * @example
 * ```ts
 * import { target } from '@ridgeline/optimizers';
 *
 * console.log(target('viscosity', { low: 62, target: 65, high: 68 }));
 * ```
 */
export function target(response: string, limits: Limits<TargetGoal>): TargetGoal {
  return checkGoal({ kind: 'target', response, ...limits });
}

function checkGoal<G extends Goal>(goal: G): G {
  const owner = `The goal for ${goal?.response}`;
  const isTarget = goal?.kind === 'target';
  const limitRule = isTarget ? rule.required(rule.finite) : rule.finite;
  const pairRule = {
    expected: 'two such numbers',
    accepts: (value: unknown): boolean =>
      Array.isArray(value) && value.length === 2 && value.every(rule.positive.accepts),
  };
  checkOptions<Partial<Omit<TargetGoal, 'kind'>> & Pick<Goal, 'kind'>>(owner, goal, {
    kind: rule.required(rule.oneOf('maximize', 'minimize', 'target')),
    response: rule.required(rule.text),
    low: limitRule,
    high: limitRule,
    target: isTarget ? limitRule : { expected: 'left out; use low and high', accepts: () => false },
    exponent: isTarget ? rule.either(rule.positive, pairRule) : rule.positive,
    importance: rule.positive,
  });
  const { low = -Infinity, high = Infinity } = goal;
  if (low >= high) {
    throw new RidgelineError(
      'invalid-goal',
      `${owner} has limits ${low} and ${high}. Put the lower first, and make them differ.`,
    );
  }
  if (goal.kind === 'target' && (goal.target < low || goal.target > high)) {
    throw new RidgelineError(
      'invalid-goal',
      `${owner} has a target of ${goal.target}. It must lie between the limits, ${low} and ${high}.`,
    );
  }
  return goal;
}

/** Throws if `goals` is empty, has a malformed goal, or has two goals for one response. */
export function checkGoals(goals: readonly Goal[]): void {
  if (!Array.isArray(goals) || goals.length === 0) {
    throw new RidgelineError(
      'invalid-goal',
      'There is no goal. Name a response to maximise, to minimise or to hold at a target.',
    );
  }
  const responses = goals.map((goal: Goal) => checkGoal(goal).response);
  const duplicate = responses.find((response, index) => responses.indexOf(response) !== index);
  if (duplicate !== undefined) {
    throw new RidgelineError('invalid-goal', `${duplicate} has two goals. Give each response one.`);
  }
}
