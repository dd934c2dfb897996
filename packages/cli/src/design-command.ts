import { type Command, InvalidArgumentError } from 'commander';
import { parseDecimal, parseInteger, parseNameList, splitAssignment } from './arguments.js';

const KINDS = ['ccd', 'box-behnken', 'factorial', 'uniform', 'lhs'] as const;
const ALPHAS = ['rotatable', 'face', 'inscribed', 'orthogonal'] as const;

export type DesignKind = (typeof KINDS)[number];
export type NamedRange = readonly [name: string, range: readonly [low: number, high: number]];

export function addDesignCommand(program: Command): void {
  program
    .command('design')
    .description('write a randomised run sheet to fill in and give to analyze')
    .argument('<design>', `the kind of design: ${KINDS.join(', ')}`)
    .requiredOption(
      '--factor <name=LOW:HIGH>',
      'a factor and its levels; repeat for each',
      parseFactor,
    )
    .option('--response <a,b>', 'the empty columns for results (default: response)', parseNameList)
    .option(
      '--runs <n>',
      'factorial: the fraction, before centre runs; ccd, uniform, lhs: the runs in all',
      parseInteger,
    )
    .option('--levels <n>', 'factorial: levels of each factor (default: 2)', parseInteger)
    .option('--centre <n>', 'ccd, box-behnken, factorial: centre runs in each block', parseInteger)
    .option('--blocks <n>', 'ccd, box-behnken, factorial: how many days or batches', parseInteger)
    .option(
      '--alpha <distance>',
      'ccd: rotatable (default), face, inscribed, orthogonal (orthogonally blocked) or a number',
      parseAlpha,
    )
    .option('--seed <n>', 'for the order of the runs (default: 1)', parseInteger)
    .option('--out <file>', 'write the CSV here, never over other contents (default: print it)')
    .addHelpText(
      'after',
      '\nExample:\n  ridgeline design ccd --factor temp=150:200 --factor time=20:40 --response yield --out runs.csv',
    )
    .action(async (argument: string, flags) => {
      const kind = KINDS.find((name) => name === argument.toLowerCase());
      if (!kind)
        throw (await import('./commands/unknown-names.js')).createUnknownDesignError(
          argument,
          KINDS,
        );
      if (typeof flags.alpha === 'string' && !ALPHAS.includes(flags.alpha))
        throw (await import('./commands/unknown-names.js')).createUnknownAlphaError(
          flags.alpha,
          ALPHAS,
        );
      await (await import('./commands/design.js')).writeDesign(kind, flags);
    });
}

function parseFactor(text: string, previous: readonly NamedRange[] = []): NamedRange[] {
  const { name, parts } = splitAssignment(text);
  const [low, high] = parts.map(parseDecimal);
  if (name.trim() !== '' && parts.length === 2 && [low, high].every(Number.isFinite))
    return [...previous, [name.trim(), [low, high]]];
  throw new InvalidArgumentError('Write it as NAME=LOW:HIGH, as in temp=150:200.');
}

function parseAlpha(text: string): string | number {
  return Number.isFinite(parseDecimal(text)) ? parseDecimal(text) : text;
}
