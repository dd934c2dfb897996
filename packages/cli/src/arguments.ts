import type { Goal } from '@ridgeline/core';
import { InvalidArgumentError } from 'commander';

const GOAL_SYNTAX = {
  maximize: 'COLUMN or COLUMN=LOW:HIGH, as in yield=78.5:80',
  minimize: 'COLUMN or COLUMN=LOW:HIGH, as in cost=10:15',
  target: 'COLUMN=LOW:TARGET:HIGH, as in viscosity=62:65:68',
};

/**
 * Creates a parser that appends each occurrence of a goal's flag to `goals`, in command-line order.
 */
export function createGoalParser(kind: Goal['kind'], goals: Goal[]): (text: string) => void {
  return (text) => {
    goals.push(parseGoal(kind, text));
  };
}

/** One of the two limits of a one-sided goal may be left empty. */
function parseGoal(kind: Goal['kind'], text: string): Goal {
  const { name: response, parts } = splitAssignment(text);
  const limits = parts.map(parseDecimal);
  if (kind === 'target') {
    const [low, target, high] = limits;
    if (limits.length === 3 && limits.every(Number.isFinite))
      return { kind, response, low, target, high };
  } else if (response !== '' && [0, 2].includes(parts.length)) {
    const [low, high] = limits.map((limit, index) =>
      parts[index].trim() === '' ? undefined : limit,
    );
    if ([low, high].every((limit) => Number.isFinite(limit ?? 0)))
      return { kind, response, low, high };
  }
  throw new InvalidArgumentError(`Write it as ${GOAL_SYNTAX[kind]}.`);
}

/** Splits `NAME=A:B` at its last `=`, since a heading may hold one. A bare name has no parts. */
export function splitAssignment(text: string): { name: string; parts: string[] } {
  const [, name = text, parts] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  return { name, parts: parts?.split(':') ?? [] };
}

/** `Number` alone would read an empty text as 0. */
export function parseDecimal(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

/** Names separated by commas. The flag may be repeated. */
export function parseNameList(text: string, previous: readonly string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.includes(''))
    throw new InvalidArgumentError(
      'Write the names with commas between them, as in time,temperature.',
    );
  return [...previous, ...names];
}

export function parseInteger(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

/** A parser for a repeatable `NAME=NUMBER`, or with a count of 2 `NAME=NUMBER:NUMBER`. */
export function createAssignmentParser(
  count: 1 | 2,
  example: string,
): (text: string, previous?: object) => object {
  return (text, previous) => {
    const { name, parts } = splitAssignment(text);
    const numbers = parts.map(parseDecimal);
    if (numbers.length !== count || !numbers.every(Number.isFinite))
      throw new InvalidArgumentError(`Write it as in ${example}.`);
    if (Object.hasOwn(previous ?? {}, name))
      throw new InvalidArgumentError(`${name} already has a value. Give it once.`);
    return { ...previous, [name]: count === 1 ? numbers[0] : numbers };
  };
}
