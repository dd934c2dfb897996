import { RidgelineError } from '@ridgeline/core';
import { formatList, formatValue, type Term } from '@ridgeline/core/internal';

const MAX_DEGREE = 8;

/** The names of the inputs that a term multiplies, whether it is written out or given as a list. */
export function listTermFactors(
  term: string | readonly string[],
  inputs: readonly string[],
): readonly string[] {
  const factors = typeof term === 'string' ? parseTerm(term, inputs) : term;
  if (factors.length <= MAX_DEGREE) return factors;
  throw new RidgelineError(
    'invalid-option',
    `ols: the term ${formatValue(term)} has degree ${factors.length}, and the limit is ${MAX_DEGREE}. Use a smoother for so much curvature.`,
  );
}

/** Reads `a`, `a^2`, `a*b` (or `a:b`) and `a^2*b`. */
function parseTerm(text: string, inputs: readonly string[]): string[] {
  if (inputs.includes(text)) return [text];
  return text.split(/[*:]/).flatMap((part) => {
    const [, name = '', power = '1'] = /^\s*(.*?)\s*(?:\^\s*([1-9])\s*)?$/.exec(part) ?? [];
    if (inputs.includes(name)) return Array.from({ length: Number(power) }, () => name);
    throw new RidgelineError(
      'unknown-column',
      `ols: the term "${text}" needs an input "${name}", but the inputs are ${formatList(inputs)}. Write terms as a, a^2 or a*b.`,
    );
  });
}

/** `a`, `a^2`, `a*b`. */
export function formatTerm(term: Term, inputs: readonly string[]): string {
  let name = '';
  term.forEach((input, index) => {
    if (term.indexOf(input) < index) return;
    const power = term.reduce((count, factor) => count + Number(factor === input), 0);
    name += `${index > 0 ? '*' : ''}${inputs[input]}${power > 1 ? `^${power}` : ''}`;
  });
  return name;
}

/** The same for any order of the factors. */
export function getTermKey(term: Term): string {
  return term.toSorted((a, b) => a - b).join();
}

/**
 * Whether an input's origin can move without changing the model: it can when for every term that contains
 * the input, the model also has that term with the input's power reduced by one.
 */
export function canCentre(input: number, terms: readonly Term[]): boolean {
  const termKeys = new Set(['', ...terms.map(getTermKey)]);
  return terms.every(
    (term) =>
      !term.includes(input) || termKeys.has(getTermKey(term.toSpliced(term.indexOf(input), 1))),
  );
}
