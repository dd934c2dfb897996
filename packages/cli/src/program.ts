import { createRequire } from 'node:module';
import { RidgelineError } from '@ridgeline/core';
import { Command, CommanderError } from 'commander';
import { addDesignCommand } from './design-command.js';
import { bindOptionValues } from './option-values.js';
import { redactCredentials } from './redaction.js';
import { quoteShellArgument } from './shell-quoting.js';
import { addBenchCommand, addWorkerCommand } from './study-commands.js';
import { addAnalyzeCommand, addFitCommand, addPredictCommand } from './table-commands.js';
import { printDiagnostic, writeOutput } from './terminal.js';

const EXIT_CODES = { success: 0, badInput: 2 };

/** Runs the command line, and returns its exit code. Each command loads its code only when it runs. */
export async function runProgram(args: readonly string[]): Promise<number> {
  const { version }: { version: string } = createRequire(import.meta.url)('../package.json');
  const program = new Command('ridgeline')
    .description('Response-surface modelling: from a spreadsheet of runs to the best settings.')
    .version(version)
    .addHelpText(
      'after',
      '\nExample:\n  ridgeline analyze runs.csv --maximize yield --report report.html',
    )
    .configureOutput({
      writeOut: writeOutput,
      outputError: (text, write) => write(redactCredentials(text, args)),
    })
    .exitOverride();
  for (const addCommand of [
    addAnalyzeCommand,
    addDesignCommand,
    addFitCommand,
    addPredictCommand,
    addBenchCommand,
    addWorkerCommand,
  ])
    addCommand(program);

  try {
    const boundArgs = bindOptionValues(program, args);
    await program.parseAsync(findUnknownCommand(program, args) ?? boundArgs, { from: 'user' });
    return EXIT_CODES.success;
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError)
      return error.exitCode === 0 ? EXIT_CODES.success : EXIT_CODES.badInput;
    if (!(error instanceof RidgelineError)) throw error;
    printDiagnostic(
      `error: ${redactCredentials(error.formatMessage({ formatOption: formatFlag }), args)}`,
    );
    return EXIT_CODES.badInput;
  }
}

/** The flag for a library option. A plug-in's loaders come from its `--config` file. */
function formatFlag(name: string, value?: string | readonly string[]): string {
  if (name === 'loaders') return '--config FILE';
  return value === undefined
    ? `--${name}`
    : `--${name} ${quoteShellArgument([value].flat().join(','))}`;
}

/**
 * Returns an unknown command name without the other arguments, since commander suggests no
 * alternative when help is also requested.
 */
function findUnknownCommand(program: Command, args: readonly string[]): string[] | undefined {
  const commandName = args.find((arg) => arg !== 'help');
  if (commandName === undefined || commandName.startsWith('-')) return undefined;
  const names = program.commands.flatMap((command) => [command.name(), ...command.aliases()]);
  return names.includes(commandName) ? undefined : [commandName];
}
