import {
  type Dataset,
  type Domain,
  type ErrorCode,
  extent,
  type Goal,
  RidgelineError,
} from '@ridgeline/core';
import { sampleEvenly, zipObject } from '@ridgeline/core/internal';
import { computeFTailProbability } from '@ridgeline/numerics/internal';
import { type InputCoding, type OlsModel, type OlsOptions, ols } from '@ridgeline/smoothers';
import type { ResponseRuns } from '../columns/runs.js';
import { describeLackOfFit, type LackOfFitCode } from '../wording/fit.js';
import {
  type AnovaRow,
  computeAnova,
  computeFTest,
  computePureError,
  getResidualVariation,
  subtractVariation,
  type Variation,
} from './anova.js';
import {
  type Canonical,
  computeCanonicalAnalysis,
  extractQuadraticForm,
  type QuadraticForm,
} from './canonical.js';
import { computeRunDiagnostics, type RunDiagnostics } from './diagnostics.js';
import { findRidgePoints } from './ridge-path.js';

type OrNull<Members> = { readonly [Name in keyof Members]: Members[Name] | null };

/** A coefficient in coded units, with its t test, and in natural units. */
export interface CoefficientRow {
  readonly term: string;
  readonly estimate: number;
  readonly standardError: number | null;
  readonly t: number | null;
  readonly p: number | null;
  readonly natural: number;
}

/** The best settings at one coded distance from the centre. */
export interface RidgeStep {
  readonly radius: number;
  readonly settings: Record<string, number>;
  readonly predicted: number;
}

interface FitStatistics {
  readonly r2: number;
  readonly adjustedR2: number;
  readonly predictedR2: number;
  readonly press: number;
  /** The residual standard deviation. */
  readonly error: number;
  readonly residualDf: number;
  /** Null if the pure error is zero, or if lack of fit has no degrees of freedom. */
  readonly lackOfFitP: number;
  /** That test in words, as in `no lack of fit shown (p = 0.29)`. */
  readonly lackOfFit: string;
  readonly lackOfFitCode: LackOfFitCode;
  /** -1 and +1 are the factorial levels. */
  readonly coding: Readonly<Record<string, InputCoding>>;
  /** Each block's shift from the average block, for which the intercept is given. */
  readonly blockEffects: Readonly<Record<string, number>>;
  /** In natural units and at full precision, to paste. */
  readonly equation: string;
  /** The first-order model: its lack of fit, and its coded direction of steepest improvement. */
  readonly firstOrder: {
    readonly lackOfFitP: number | null;
    readonly steepestDirection: Record<string, number>;
  };
}

/** The classical least-squares analysis. A statistic that the runs cannot support is null, or an empty list. */
export interface QuadraticAnalysis extends OrNull<FitStatistics>, OrNull<Canonical> {
  readonly pureErrorDf: number;
  readonly coefficients: readonly CoefficientRow[];
  readonly anova: readonly AnovaRow[];
  readonly ridgePath: readonly RidgeStep[];
  /** For every run or, in a large table, an even sample of them. */
  readonly diagnostics: readonly RunDiagnostics[];
  /** Terms that are aliased with others. If there are any, `shape` is null. */
  readonly aliased: readonly string[];
  /** Why there is no quadratic at all. */
  readonly unavailable: string | null;
  /** `unavailable` as a code: `too-few-runs` or `too-large`. */
  readonly unavailableCode: ErrorCode | null;
}

/** The classical analysis of one response, before a goal gives it a direction. */
export interface QuadraticFit {
  /** With an empty `ridgePath`, and with `steepestDirection` pointing towards higher values. */
  readonly analysis: QuadraticAnalysis;
  /** Null if the polynomial is missing, aliased, or above the second order. */
  readonly surface: { readonly model: OlsModel; readonly form: QuadraticForm } | null;
}

const EMPTY_ANALYSIS: Omit<QuadraticAnalysis, 'pureErrorDf'> = {
  r2: null,
  adjustedR2: null,
  predictedR2: null,
  press: null,
  error: null,
  residualDf: null,
  lackOfFitP: null,
  lackOfFit: null,
  lackOfFitCode: null,
  shape: null,
  nearRidge: null,
  stationaryPoint: null,
  stationaryValue: null,
  stationaryInside: null,
  eigenvalues: null,
  eigenvectors: null,
  coding: null,
  blockEffects: null,
  equation: null,
  firstOrder: null,
  coefficients: [],
  anova: [],
  ridgePath: [],
  diagnostics: [],
  aliased: [],
  unavailable: null,
  unavailableCode: null,
};

const RADII = [0.5, 1, 1.5, 2];
const MAX_DIAGNOSED_RUN_COUNT = 1000;

/** The polynomial, or the error if `data` has too few runs or is too large for it. */
export function fitPolynomial(
  data: Dataset,
  terms: OlsOptions['terms'],
): OlsModel | RidgelineError {
  try {
    return ols({ terms }).fit(data);
  } catch (error) {
    if (error instanceof RidgelineError && ['too-few-runs', 'too-large'].includes(error.code))
      return error;
    throw error;
  }
}

export function analyzeQuadratic(
  { response, data, rows }: ResponseRuns,
  model: OlsModel | RidgelineError,
  domain: Domain,
): QuadraticFit {
  const pure = computePureError(data);
  if (model instanceof RidgelineError) {
    const { message: unavailable, code: unavailableCode } = model;
    return {
      analysis: { ...EMPTY_ANALYSIS, pureErrorDf: pure.df, unavailable, unavailableCode },
      surface: null,
    };
  }

  const { sse, r2, adjustedR2, predictedR2, press } = model.summary();
  const { residualDf, coding, blockEffects, aliased } = model;
  const p = computeLackOfFitP(model, pure);
  const lackOfFitCode = classifyLackOfFit(p);
  const hasShape =
    aliased.length === 0 && Object.values(model.terms).every((factors) => factors.length <= 2);
  const form = hasShape ? extractQuadraticForm(model) : undefined;
  // An input that no term uses may be anywhere, so it is taken at the middle of its range.
  const isInside = (settings: Record<string, number>): boolean =>
    domain.contains(
      domain.inputs.map((name, index) =>
        Object.hasOwn(settings, name)
          ? settings[name]
          : (domain.lower[index] + domain.upper[index]) / 2,
      ),
    );
  const analysis: QuadraticAnalysis = {
    ...EMPTY_ANALYSIS,
    r2: r2 ?? null,
    adjustedR2: adjustedR2 ?? null,
    predictedR2: predictedR2 ?? null,
    press: press ?? null,
    error: residualDf > 0 ? Math.sqrt(sse / residualDf) : null,
    residualDf,
    lackOfFitP: p,
    lackOfFit: describeLackOfFit(lackOfFitCode, p, pure.df),
    lackOfFitCode,
    ...(form &&
      computeCanonicalAnalysis(model, form, isInside, Math.max(...extent(data.y).map(Math.abs)))),
    coding,
    blockEffects,
    equation: formatEquation(response, model),
    firstOrder: analyzeFirstOrder(data, pure),
    coefficients: buildCoefficientRows(model),
    anova: computeAnova(data, model, pure),
    diagnostics: computeRunDiagnostics(
      data,
      rows,
      model,
      sampleEvenly([...data.y.keys()], MAX_DIAGNOSED_RUN_COUNT),
    ),
    aliased,
    pureErrorDf: pure.df,
  };
  return { analysis, surface: form ? { model, form } : null };
}

/** Adds the members that depend on the direction of `goal`. It fits nothing. */
export function applyGoalToQuadratic(
  { analysis, surface }: QuadraticFit,
  goal: Goal,
): QuadraticAnalysis {
  const sign = goal.kind === 'minimize' ? -1 : 1;
  return {
    ...analysis,
    firstOrder: analysis.firstOrder && {
      ...analysis.firstOrder,
      steepestDirection: Object.fromEntries(
        // Adding 0 turns -0, which JSON cannot represent, into 0.
        Object.entries(analysis.firstOrder.steepestDirection).map(([input, component]) => [
          input,
          sign * component + 0,
        ]),
      ),
    },
    ridgePath:
      surface && goal.kind !== 'target' ? computeRidgePath(surface.model, surface.form, sign) : [],
  };
}

function computeLackOfFitP(model: OlsModel, pure: Variation): number | null {
  return computeFTest(subtractVariation(getResidualVariation(model), pure), pure)?.p ?? null;
}

function classifyLackOfFit(p: number | null): LackOfFitCode {
  if (p === null) return 'untestable';
  return p < 0.05 ? 'significant' : 'not-significant';
}

function analyzeFirstOrder(data: Dataset, pure: Variation): FitStatistics['firstOrder'] {
  const plane = ols({ terms: 'linear' }).fit(data);
  const gradient = data.inputs.map((name) => plane.codedCoefficients[name]);
  const length = Math.hypot(...gradient) || 1;
  return {
    lackOfFitP: computeLackOfFitP(plane, pure),
    steepestDirection: zipObject(
      data.inputs,
      gradient.map((component) => component / length),
    ),
  };
}

function computeRidgePath(model: OlsModel, form: QuadraticForm, sign: 1 | -1): RidgeStep[] {
  return findRidgePoints(form, RADII, sign).map((coded, index) => {
    const settings = form.decodeSettings(coded);
    return { radius: RADII[index], settings, predicted: model.predict([settings])[0] };
  });
}

/** The intercept's name, then the terms'. An object would put a term called "2" first. */
function listTermNames({ coefficients, terms }: OlsModel): string[] {
  return [
    ...Object.keys(coefficients).filter((name) => !Object.hasOwn(terms, name)),
    ...Object.keys(terms),
  ];
}

function buildCoefficientRows(model: OlsModel): CoefficientRow[] {
  const { codedCoefficients, coefficients, coefficientErrors, aliased, residualDf } = model;
  return listTermNames(model)
    .filter((term) => !aliased.includes(term))
    .map((term) => {
      const [estimate, standardError = null] = [
        codedCoefficients[term],
        coefficientErrors?.coded[term],
      ];
      const t = standardError ? estimate / standardError : null;
      return {
        term,
        estimate,
        standardError,
        t,
        p: t === null ? null : computeFTailProbability(t * t, 1, residualDf),
        natural: coefficients[term],
      };
    });
}

function formatEquation(response: string, model: OlsModel): string {
  const { coefficients } = model;
  const [intercept, ...terms] = listTermNames(model);
  const parts = terms
    .filter((term) => coefficients[term] !== 0)
    .map(
      (term) => ` ${coefficients[term] < 0 ? '-' : '+'} ${Math.abs(coefficients[term])}*${term}`,
    );
  return `${response} = ${coefficients[intercept]}${parts.join('')}`;
}
