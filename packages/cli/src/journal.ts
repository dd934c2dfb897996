import { appendFileSync, closeSync, createReadStream, mkdirSync, openSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { RidgelineError } from '@ridgeline/core';
import type { Batch, Study } from '@ridgeline/pipelines';
import { countTasks, findBatchDefect } from '@ridgeline/pipelines/internal';
import { runFileOperation } from './system-error.js';

/** The finished batches of a study, one to a line, from which a stopped run resumes. */
export interface Journal {
  append(batch: Batch): void;
  /** Every task so far, once and in order. */
  read(): AsyncGenerator<Batch>;
  /** As `read`, but throws at the end if any task of the study is missing. */
  readComplete(): AsyncGenerator<Batch>;
  remove(): void;
}

/** Opens the journal next to the `results` file or, without one, in the user's cache directory. */
export function openJournal(
  study: Study,
  fingerprint: string,
  results: string | undefined,
): Journal {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const path = `${results ?? join(cache, 'ridgeline', 'study')}.${fingerprint}.progress`;
  const file = runFileOperation('write', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, 'a+');
  });
  return {
    // The leading newline separates this record from one that a kill truncated.
    append: (batch) =>
      runFileOperation('write', path, () => appendFileSync(file, `\n${JSON.stringify(batch)}`)),
    async *read() {
      let next = 0;
      const input = createReadStream(path, { fd: file, start: 0, autoClose: false });
      for await (const line of createInterface({ input })) {
        const batch = parseBatch(study, line);
        if (!batch || batch.start > next || batch.end <= next) continue;
        yield { ...batch, start: next, results: batch.results.slice(next - batch.start) };
        next = batch.end;
      }
    },
    async *readComplete() {
      let completedCount = 0;
      for await (const batch of this.read()) {
        completedCount = batch.end;
        yield batch;
      }
      if (completedCount === countTasks(study)) return;
      throw new RidgelineError(
        'unreadable-file',
        `${path} holds only ${completedCount} of ${countTasks(study)} tasks: it was modified during the study. Run the same command to compute the rest.`,
      );
    },
    remove() {
      closeSync(file);
      rmSync(path, { force: true });
    },
  };
}

function parseBatch(study: Study, line: string): Batch | undefined {
  try {
    const batch: Batch = JSON.parse(line);
    return findBatchDefect(study, batch, batch) === undefined ? batch : undefined;
  } catch {
    return undefined;
  }
}
