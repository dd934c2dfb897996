#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { runProgram } from './program.js';
import { OutputClosedError } from './terminal.js';

// Each command's code is imported later, and compiling it is a fifth of a small job.
enableCompileCache();

// `writeOutput` reports its own failures. These streams carry only logs and the progress bar.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
try {
  process.exitCode = await runProgram(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof OutputClosedError)) throw error;
}
