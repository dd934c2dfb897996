/** The usual fix for each failed law. Laws with the same name have the same remedy in every checker. */
export const REMEDIES = {
  // Laws of several kinds of strategy.
  finite: 'Look for a division by zero or a logarithm of zero, as at tied or repeated runs.',
  noMutation: 'Work on a copy: sort, reverse and fill change an array in place.',
  repeatable: 'Replace Math.random() with rngOf(context), and keep no state between calls.',
  rowOrder:
    'Treat every run alike: never pick one, or break a tie, by its position. Sort the runs by their values first.',
  inputUnits: 'Measure distances on inputs coded to [0, 1], using extent(column).',
  responseScale:
    'Compare y and its errors with the spread of y, and never with a constant: use ratios.',
  responseShift: 'Measure y from its mean, and never from zero or another constant.',

  members: 'Return { inputs: data.inputs, warnings: [], predict, summary } from fit.',
  batch: 'Predict each point from the fit alone, and reset any sum between points.',
  namedInputs: 'Read the points with readPoints(x, inputs).',
  blockShift: 'Fit inside fitAcrossBlocks(data, (adjusted) => ...), using the data that it passes.',
  weights: "Use data.weights, or throw new RidgelineError('unsupported', ...) when there are any.",
  intervals:
    "Keep standard errors finite and not negative, and add the noise's variance for { of: 'run' }.",
  prepare: 'Share only the work that does not depend on y, and let fit run the same code.',
  saveAndLoad:
    'Build every method from the saved state with format.predictor(state), or set save: undefined. Pass a hand-written loader in the option loaders.',

  validBandwidths: 'Return a number or plain arrays of numbers, in coded units, without awaiting.',

  inBounds: 'Clamp each point to lower and upper before evaluating it.',
  trueValue: 'Keep a copy of the best point together with its value, and return that pair.',
  countsEvaluations: 'Count every call of the objective, those for the start and gradients too.',
  noWorseThanStart: 'Evaluate start, and return it unless another point is better.',
  infiniteValues:
    'Begin with start as the best point, and compare values without subtracting them.',
  stopReason:
    "Give stopped: 'no-finite-value' if every value was infinite, and otherwise 'converged' or 'iteration-limit'.",

  rejectsDegenerate: 'Check fit.degenerate first.',
  undefinedFigures: 'Give Infinity for what cannot be scored.',
  prefersSmallerErrors: 'Lower is better, so negate a statistic that rises as the fit improves.',

  containsRuns: 'Count the boundary as inside, with a tolerance for rounding.',
  containsEach: 'Let contains call containsEach with its one point, or leave containsEach out.',
  anchors: 'Give some of the runs as anchors.',
  withinBounds: 'Widen lower and upper to enclose the whole domain, or test them in contains.',
  projection: 'Return a point that is inside as it is, and move any other until contains holds.',
  replicates: 'Remove duplicate runs before fitting.',
} as const;

export type LawName = keyof typeof REMEDIES;
