import { RidgelineError } from '@ridgeline/core';
import type { Command } from 'commander';

/**
 * Commander takes whatever follows an option as its value, even another flag. This refuses that,
 * and rewrites any other value that starts with a hyphen as `--option=value`, so that a column
 * named `-Vmax` is not parsed as `-V`.
 */
export function bindOptionValues(program: Command, args: readonly string[]): string[] {
  const command = program.commands.find((candidate) =>
    [candidate.name(), ...candidate.aliases()].includes(args[0]),
  );
  if (!command) return [...args];
  const options = [program, command].flatMap((owner) => owner.createHelp().visibleOptions(owner));
  const isFlag = (arg: string): boolean =>
    arg.startsWith('--') || options.some(({ short }) => short === arg);

  const bound = [...args];
  for (let index = 1; index < bound.length - 1 && bound[index] !== '--'; index++) {
    const [flag, value] = bound.slice(index, index + 2);
    const option = command.options.find(({ long, required }) => required && long === flag);
    if (!option || !value.startsWith('-')) continue;
    if (isFlag(value)) {
      // The text after `=` is omitted, since it may hold a password.
      throw new RidgelineError(
        'invalid-option',
        `${option.flags} needs a value, but is followed by the flag ${value.split('=')[0]}. Give the value, or write ${flag}=VALUE for one that looks like a flag.`,
      );
    }
    bound.splice(index, 2, `${flag}=${value}`);
  }
  return bound;
}
