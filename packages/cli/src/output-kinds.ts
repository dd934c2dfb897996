import { constants } from 'node:buffer';
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';

/** A kind of file that a command writes, and may replace with a newer one of the same kind. */
export type OutputKind = 'model' | 'report' | 'results';

interface OutputFormat {
  /** Completes "it is not ...". */
  readonly description: string;
  /** `prefix` is the start of the file at `path`, without a byte-order mark. */
  readonly matches: (prefix: string, path: string) => boolean;
}

const MAX_PREFIX_BYTES = 65_536;

/** The document head and Content Security Policy that every report starts with. */
const REPORT_PREFIX =
  /^<!doctype html>\s*<html lang="en">\s*<head>\s*<meta charset="utf-8">\s*<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'/;

/** The header row of `bench --out`, with any measures between `replicate` and `failure`. */
const RESULTS_PREFIX = /^scenario,model,replicate,(?:(?:[^",\r\n]*|(?:"[^"]*")+),)*failure\r?\n/;

const OUTPUT_FORMATS: Readonly<Record<OutputKind, OutputFormat>> = {
  model: { description: 'a Ridgeline model file', matches: isModelFile },
  report: { description: 'a Ridgeline report', matches: (prefix) => REPORT_PREFIX.test(prefix) },
  results: {
    description: 'a results file of ridgeline bench',
    matches: (prefix) => RESULTS_PREFIX.test(prefix),
  },
};

export function describeOutputKind(kind: OutputKind): string {
  return OUTPUT_FORMATS[kind].description;
}

/** Whether the regular file at `path` is an output of this `kind`, judged by its contents. */
export function isOutputOfKind(path: string, kind: OutputKind): boolean {
  return OUTPUT_FORMATS[kind].matches(readPrefix(path), path);
}

function readPrefix(path: string): string {
  const buffer = new Uint8Array(MAX_PREFIX_BYTES);
  const descriptor = openSync(path, 'r');
  try {
    return new TextDecoder().decode(buffer.subarray(0, readSync(descriptor, buffer)));
  } finally {
    closeSync(descriptor);
  }
}

/** A model file stays valid when its keys are reordered, and only then is it parsed in full. */
function isModelFile(prefix: string, path: string): boolean {
  if (/^\s*\{\s*"format"\s*:\s*"ridgeline-model"/.test(prefix)) return true;
  if (!/^\s*\{/.test(prefix) || statSync(path).size > constants.MAX_STRING_LENGTH) return false;
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return text.includes('"ridgeline-model"') && JSON.parse(text).format === 'ridgeline-model';
  } catch {
    return false;
  }
}
