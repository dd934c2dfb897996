import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseDecimal, parseInteger } from './arguments.js';

export function addBenchCommand(program: Command): void {
  program
    .command('bench')
    .description('run a study of models; after a stop, the same command resumes it')
    .argument('<study>', STUDY_HELP)
    .addOption(createWorkersOption().conflicts('redis'))
    .addOption(createTaskTimeoutOption('default: 3600'))
    .option('--redis <url>', 'hand the tasks to workers through this Redis or Valkey server')
    .option('--out <file>', 'write a CSV with a row for each scenario, model and replicate')
    .option('--report <file>', 'write a page with a plot of each measure')
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', '\nExample:\n  ridgeline bench study.ts --out results.csv')
    .action(async (study, flags) => (await import('./commands/bench.js')).runBench(study, flags));
}

export function addWorkerCommand(program: Command): void {
  program
    .command('worker')
    .description("run a study's tasks for `ridgeline bench --redis`")
    .argument('<study>', STUDY_HELP)
    .requiredOption('--redis <url>', 'the Redis or Valkey server')
    .addOption(createWorkersOption())
    .addOption(createTaskTimeoutOption('default: 3600; a value given to bench overrides it'))
    .addHelpText('after', '\nExample:\n  ridgeline worker study.ts --redis redis://localhost:6379')
    .action(async (study, flags) => (await import('./commands/worker.js')).runWorker(study, flags));
}

function createWorkersOption(): Option {
  return new Option('--workers <n>', 'how many threads (default: one for each core)').argParser(
    parseInteger,
  );
}

function createTaskTimeoutOption(defaultHelp: string): Option {
  return new Option(
    '--task-timeout <seconds>',
    `record a failure when one model takes longer on one replicate (${defaultHelp})`,
  ).argParser((text) => {
    const seconds = parseDecimal(text);
    if (Number.isFinite(seconds) && seconds > 0) return seconds;
    throw new InvalidArgumentError('It must be a number of seconds above 0.');
  });
}

const STUDY_HELP = 'a TypeScript or JavaScript file whose default export is a study';
