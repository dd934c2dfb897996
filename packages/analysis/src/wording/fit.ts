import { formatNumber } from '@ridgeline/core/internal';

/** Why a model is unreliable, with the value that shows it. */
export type Weakness =
  | { readonly code: 'constant-response'; readonly value: number }
  | { readonly code: 'aliased-terms' | 'too-few-runs' }
  | { readonly code: 'low-r2'; readonly r2: number };

/** The outcome of the lack-of-fit test at the 5% level. */
export type LackOfFitCode = 'untestable' | 'significant' | 'not-significant';

/** The predicate of a sentence whose subject is the response. */
export function describeWeakness(weakness: Weakness): string {
  switch (weakness.code) {
    case 'constant-response':
      return `is ${weakness.value} in every run`;
    case 'aliased-terms':
      return 'has terms that these runs cannot separate';
    case 'too-few-runs':
      return 'has too few runs to check its model';
    case 'low-r2':
      return `is predicted poorly (held-out R² ${weakness.r2.toFixed(2)})`;
  }
}

export function describeLackOfFit(
  code: LackOfFitCode,
  p: number | null,
  pureErrorDf: number,
): string {
  if (p === null)
    return `lack of fit cannot be tested${pureErrorDf === 0 ? ' (no replicates)' : ''}`;
  const pText = p < 0.001 ? 'p < 0.001' : `p = ${formatNumber(p, 2)}`;
  return `${code === 'significant' ? 'lack of fit' : 'no lack of fit shown'} (${pText})`;
}

export function formatR2(r2: number | null): string {
  return r2?.toFixed(3) ?? 'unknown';
}
