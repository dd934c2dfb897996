import type { Goal } from '@ridgeline/core';
import { type Command, Option } from 'commander';
import {
  createAssignmentParser,
  createGoalParser,
  parseInteger,
  parseNameList,
} from './arguments.js';

const TABLE_HELP = 'a CSV, TSV or xlsx table with a row for each run';
/**
 * Literal text, so that showing the help loads no model. A test checks that the lists are complete.
 */
const MODEL_HELP =
  'kriging (default), linear, quadratic, llr, llr-fb, llr-ab, llr-pab, model-robust, gam, svr, kernel-ridge, network, knn, lmnnr-ea, lmnnr-agd, radian or one from --config';
const DOMAIN_HELP = 'the tested region: hull (default), box, seh or es';

export function addAnalyzeCommand(program: Command): void {
  const goals: Goal[] = [];
  const command = program
    .command('analyze')
    .alias('analyse')
    .description(
      'find the settings that best meet the goals, how sure they are, and what to run next',
    )
    .argument('<file>', TABLE_HELP)
    .optionsGroup('Goals:')
    .option(
      '--maximize <column[=LOW:HIGH]>',
      'more is better; LOW is acceptable and HIGH is ideal',
      createGoalParser('maximize', goals),
    )
    .option(
      '--minimize <column[=LOW:HIGH]>',
      'less is better; LOW is ideal and HIGH is acceptable',
      createGoalParser('minimize', goals),
    )
    .option(
      '--target <column=LOW:TARGET:HIGH>',
      'TARGET is ideal, and LOW to HIGH is acceptable',
      createGoalParser('target', goals),
    )
    .option(
      '--importance <column=WEIGHT>',
      "a goal's weight among the others (default: 1)",
      createAssignmentParser(1, 'yield=2'),
    )
    .option('--fix <input=VALUE>', 'hold an input at a value', createAssignmentParser(1, 'time=30'))
    .option(
      '--range <input=LOW:HIGH>',
      'keep an input within a narrower range',
      createAssignmentParser(2, 'temp=150:180'),
    );
  addModelFlags(command).option('--no-rivals', 'do not compare other kinds of model');
  addTableFlags(command)
    .optionsGroup('Output:')
    .option(
      '--details',
      "add the quadratic's ANOVA, coefficients, equation, ridge path and residuals",
    )
    .option('--report <file>', 'write a page with plots, to forward')
    .option('--json', 'print everything as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  ridgeline analyze runs.csv --maximize yield=78.5:80 --target viscosity=62:65:68',
    )
    .action(async (file, flags) =>
      (await import('./commands/analyze.js')).analyzeFile(file, goals, flags),
    );
}

export function addFitCommand(program: Command): void {
  const command = program
    .command('fit')
    .description('fit a model of one response, and save it')
    .argument('<file>', TABLE_HELP)
    .requiredOption('--response <column>', 'what to model')
    .requiredOption('--save <file>', 'where to write the model, as JSON');
  addTableFlags(addModelFlags(command))
    .addHelpText(
      'after',
      '\nExample:\n  ridgeline fit runs.csv --response yield --inputs time,temperature --save model.json',
    )
    .action(async (file, flags) => (await import('./commands/fit.js')).fitFile(file, flags));
}

export function addPredictCommand(program: Command): void {
  const command = program
    .command('predict')
    .description('predict each row of a table from a saved model, as CSV')
    .argument('<model>', 'a file saved by `ridgeline fit`')
    .argument('<file>', "a table with a column for each of the model's inputs")
    .option('--json', 'print JSON instead');
  addTableFlags(command)
    .addHelpText('after', '\nExample:\n  ridgeline predict model.json settings.csv')
    .action(async (model, file, flags) =>
      (await import('./commands/predict.js')).predictFile(model, file, flags),
    );
}

function addModelFlags(command: Command): Command {
  return command
    .optionsGroup('Model:')
    .option(
      '--inputs <a,b>',
      'the columns that were set (default: the others, when that is safe)',
      parseNameList,
    )
    .option(
      '--block <column>',
      'the column that marks days or batches (default: one headed "block")',
    )
    .option('--model <name>', MODEL_HELP)
    .option(
      '--terms <a,a^2,a*b>',
      "the quadratic's terms; it is then the default model",
      parseNameList,
    )
    .option('--domain <name>', DOMAIN_HELP)
    .option('--seed <n>', 'for random searches and folds (default: 1)', parseInteger);
}

function addTableFlags(command: Command): Command {
  return command
    .optionsGroup('Files:')
    .option('--sheet <name>', "a workbook's sheet, if several hold numbers")
    .addOption(
      new Option('--decimal <mark>', 'the decimal mark, if the file leaves it in doubt').choices([
        'point',
        'comma',
      ]),
    )
    .option('--encoding <label>', "a text file's encoding, such as windows-1252 (default: utf-8)")
    .option('--config <file>', 'a module that exports your own `models` and `loaders`');
}
