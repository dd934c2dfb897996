import { existsSync, statSync } from 'node:fs';
import { type Context, createRng, RidgelineError } from '@ridgeline/core';
import { formatList, formatValue } from '@ridgeline/core/internal';
import { getByteOrderMark } from '@ridgeline/datasets/internal';
import { writeCsv } from '@ridgeline/datasets/tables';
import {
  type AxialDistance,
  boxBehnken,
  centralComposite,
  type Design,
  factorial,
  latinHypercube,
  uniformDesign,
} from '@ridgeline/designs';
import type { DesignKind, NamedRange } from '../design-command.js';
import { readBytes, requireWritable, writeFileAtomically } from '../files.js';
import { runWithProgressBar } from '../progress-bar.js';
import { printDiagnostic, writeOutput } from '../terminal.js';
import {
  describeBoxBehnken,
  describeComposite,
  describeFactorial,
  describeHypercube,
  describeSize,
  describeUniform,
} from '../text/design.js';

/** The flags that only some designs take. They are the library's options of the same names. */
interface DesignOptions {
  readonly runs?: number;
  readonly levels?: number;
  readonly centre?: number;
  readonly blocks?: number;
  readonly alpha?: AxialDistance;
}

interface DesignFlags extends DesignOptions {
  readonly factor: readonly NamedRange[];
  readonly response?: readonly string[];
  readonly seed?: number;
  readonly out?: string;
}

const FLAGS_BY_DESIGN: Readonly<Record<DesignKind, readonly string[]>> = {
  ccd: ['runs', 'centre', 'blocks', 'alpha'],
  'box-behnken': ['centre', 'blocks'],
  factorial: ['runs', 'levels', 'centre', 'blocks'],
  uniform: ['runs'],
  lhs: ['runs'],
};

export async function writeDesign(kind: DesignKind, flags: DesignFlags): Promise<void> {
  const {
    factor: ranges,
    response: responses = ['response'],
    seed = 1,
    out,
    ...designOptions
  } = flags;
  requireApplicableFlags(kind, designOptions);
  requireHeadings([...ranges.map(([name]) => name), ...responses]);
  if (out !== undefined) requireWritable(out, []);

  const [plan, description] = buildDesign(kind, ranges, designOptions, seed);
  const sheet = formatSheet(plan, responses);
  if (out === undefined) writeOutput(sheet);
  else if (existsSync(out)) requireSameSheet(out, sheet);
  else await writeFileAtomically(out, [sheet]);
  for (const line of [...description, ...describeSize(plan, seed)]) printDiagnostic(line);
  if (out !== undefined) printDiagnostic(`Fill in ${out}, then give it to ridgeline analyze.`);
}

function buildDesign(
  kind: DesignKind,
  ranges: readonly NamedRange[],
  designOptions: DesignOptions,
  seed: number,
): [Design, string[]] {
  const options = { factors: Object.fromEntries(ranges), ...designOptions };
  const createAndDescribe = <Result extends Design>(
    factory: (factoryOptions: typeof options, context: Context) => Result,
    describe: (result: Result, factoryOptions: typeof options) => string[],
  ): [Design, string[]] => {
    const result = runWithProgressBar('Designing', (context) =>
      factory(options, { ...context, rng: createRng(seed) }),
    );
    return [result, describe(result, options)];
  };
  return {
    ccd: () => createAndDescribe(centralComposite, describeComposite),
    'box-behnken': () => createAndDescribe(boxBehnken, describeBoxBehnken),
    factorial: () => createAndDescribe(factorial, describeFactorial),
    uniform: () => createAndDescribe(uniformDesign, describeUniform),
    lhs: () => createAndDescribe(latinHypercube, describeHypercube),
  }[kind]();
}

function requireApplicableFlags(kind: DesignKind, designOptions: DesignOptions): void {
  const unsupportedFlag = Object.keys(designOptions).find(
    (flag) => !FLAGS_BY_DESIGN[kind].includes(flag),
  );
  if (unsupportedFlag === undefined) return;
  const supportedFlags = formatList(FLAGS_BY_DESIGN[kind].map((flag) => `--${flag}`));
  throw new RidgelineError(
    'invalid-option',
    `--${unsupportedFlag} does not apply to ${kind}, which is shaped by ${supportedFlags}. Leave it out.`,
  );
}

/** Throws for a column name that would be ambiguous or misread when the sheet is parsed. */
function requireHeadings(names: readonly string[]): void {
  const usedKeys = new Set(['run', 'block', 'blocks']);
  for (const name of names) {
    const key = name.toLowerCase().replaceAll(/\s+/g, ' ');
    const reason = [
      usedKeys.has(key) && 'it is taken (the sheet has its own run and block columns)',
      Number.isFinite(Number(name)) && 'it would be read as a number',
      /\p{Cc}/u.test(name) && 'it holds a control character',
    ].find(Boolean);
    if (reason) {
      throw new RidgelineError(
        'invalid-option',
        `Cannot head a column ${formatValue(name)}: ${reason}. Choose another name.`,
      );
    }
    usedKeys.add(key);
  }
}

function formatSheet({ factors, runs, blocks }: Design, responses: readonly string[]): string {
  const sheet = writeCsv([
    ['run', ...(blocks ? ['block'] : []), ...factors, ...responses],
    ...runs.map((run, index) => [
      index + 1,
      ...(blocks ? [blocks[index]] : []),
      ...factors.map((name) => run[name]),
      ...responses.map(() => null),
    ]),
  ]);
  return `${getByteOrderMark([sheet])}${sheet}`;
}

/** Throws unless the file at `path` equals `sheet`, since any other file may contain results. */
function requireSameSheet(path: string, sheet: string): void {
  const bytes = Buffer.from(sheet);
  if (statSync(path).size === bytes.length && bytes.equals(readBytes(path))) return;
  throw new RidgelineError(
    'invalid-option',
    `Cannot write ${path}: it exists and is not this empty sheet, so it may hold results. Choose another name, or delete it first.`,
  );
}
