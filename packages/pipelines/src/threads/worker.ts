// The entry point of a worker thread. It imports the study itself, so only results cross threads.
import { parentPort, workerData } from 'node:worker_threads';
import { RidgelineError } from '@ridgeline/core';
import type { Study } from '../study/study.js';
import {
  createTaskPreparer,
  getErrorMessage,
  type TaskPreparer,
  type TrialResult,
} from '../study/tasks.js';
import { hashFirstReplicate } from './fingerprint.js';
import type { ReplyValues, ThreadReply, ThreadRequest } from './protocol.js';
import { NO_STEP, writeStep } from './step-file.js';
import { loadStudy, type ModuleFile } from './study-file.js';

const file: ModuleFile = workerData;

/** Records an uncaught error as the failure of the running step. Undefined between requests. */
let failCurrentStep: ((message: string) => void) | undefined;
let hasWarned = false;

function handleUncaughtError(error: unknown): void {
  const message = getErrorMessage(error);
  if (failCurrentStep) failCurrentStep(`Uncaught error: ${message}`);
  else if (!hasWarned) {
    hasWarned = true;
    process.stderr.write(
      `warning: A timer or I/O callback of ${file.path} threw after its task had returned, so no result is affected: ${message}\n`,
    );
  }
}

function sendReply(reply: ThreadReply<ReplyValues[keyof ReplyValues]>): void {
  failCurrentStep = undefined;
  writeStep(NO_STEP);
  parentPort?.postMessage(reply);
}

function sendError(error: unknown): void {
  const code = error instanceof RidgelineError ? error.code : 'invalid-data';
  sendReply({ error: { code, message: getErrorMessage(error) } });
}

/**
 * Runs the steps in order, then replies. Node drains microtasks and reports unhandled rejections
 * between immediates that were queued together, but runs no timer or I/O callback. An uncaught
 * error is therefore attributed to the same step however the tasks are batched.
 */
function runSteps(
  stepCount: number,
  runStep: (stepIndex: number) => void,
  getValue: () => ReplyValues[keyof ReplyValues],
): void {
  let hasFailed = false;
  const runUnlessFailed = (stepIndex: number): void => {
    if (hasFailed) return;
    try {
      writeStep(stepIndex < stepCount ? stepIndex : NO_STEP);
      if (stepIndex < stepCount) runStep(stepIndex);
      else sendReply({ value: getValue() });
    } catch (error) {
      hasFailed = true;
      sendError(error);
    }
  };
  for (let stepIndex = 0; stepIndex <= stepCount; stepIndex++)
    setImmediate(runUnlessFailed, stepIndex);
}

function runRange(
  prepareTask: TaskPreparer,
  stepsPerTask: number,
  { range, failedSteps }: Extract<ThreadRequest, { kind: 'run' }>,
): void {
  const results: TrialResult[][] = [];
  let runTrial: (modelIndex: number) => TrialResult;
  const runStep = (stepIndex: number): void => {
    const offset = Math.floor(stepIndex / stepsPerTask);
    const modelIndex = (stepIndex % stepsPerTask) - 1;
    const failStep = (message: string): void => {
      if (modelIndex < 0) runTrial = () => message;
      else if (typeof results[offset][modelIndex] !== 'string')
        results[offset][modelIndex] = message;
    };
    failCurrentStep = failStep;
    results[offset] ??= [];
    const failure = failedSteps.get(stepIndex);
    if (failure !== undefined) failStep(failure);
    else if (modelIndex < 0) runTrial = prepareTask(range.start + offset);
    else results[offset][modelIndex] = runTrial(modelIndex);
  };
  runSteps((range.end - range.start) * stepsPerTask, runStep, () => results);
}

function runHash(study: Study, scenario: string): void {
  let hash = '';
  const runStep = (): void => {
    // The task that draws the same data records the error.
    failCurrentStep = () => undefined;
    hash = hashFirstReplicate(study, scenario);
  };
  runSteps(1, runStep, () => hash);
}

function serveRequests(study: Study): void {
  const prepareTask = createTaskPreparer(study);
  const stepsPerTask = Object.keys(study.models).length + 1;
  process
    .on('uncaughtException', handleUncaughtError)
    .on('unhandledRejection', handleUncaughtError);
  parentPort?.on('message', (request: ThreadRequest) => {
    if (request.kind === 'run') runRange(prepareTask, stepsPerTask, request);
    else if (request.kind === 'hash') runHash(study, request.scenario);
    else process.exit();
  });
  sendReply({ value: { stepsPerTask } });
}

await loadStudy(file).then(serveRequests, sendError);
