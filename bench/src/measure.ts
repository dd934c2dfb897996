import type { Call, Measurement, Timing, Work } from './benchmark.js';
import { measureCommand } from './commands.js';

/** CPU time of the whole process, including the JIT compiler's and garbage collector's threads. */
function getCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The CPU time of one call in the fastest batch, and what the last call returned. */
export function timeFastestBatch<Result>(call: () => Result, timing: Timing): [number, Result] {
  const startTime = getCpuSeconds();
  let [best, budgetSeconds] = [Infinity, timing.seconds];
  let result: Result;
  do {
    const start = getCpuSeconds();
    let calls = 0;
    do {
      // The calls between clock readings grow geometrically, so that reading the clock adds negligible time.
      const nextReading = calls + 1 + Math.floor(calls / 4);
      do result = call();
      while (++calls < nextReading);
    } while (getCpuSeconds() - start < timing.seconds / 10);
    const now = getCpuSeconds();
    const seconds = (now - start) / calls;
    if (seconds < timing.warmUpRatio * best)
      budgetSeconds = Math.max(budgetSeconds, Math.min(2 * (now - startTime), timing.maxSeconds));
    best = Math.min(best, seconds);
  } while (getCpuSeconds() - startTime < budgetSeconds);
  return [best, result];
}

/** The median CPU time of the first `count` calls, and what the last returned. */
function timeFirstCalls<Result>(call: () => Result, count: number): [number, Result] {
  const calls = Array.from({ length: count }, (): [number, Result] => {
    const start = getCpuSeconds();
    const result = call();
    return [getCpuSeconds() - start, result];
  });
  const seconds = calls.map(([duration]) => duration).sort((a, b) => a - b);
  return [seconds[count >> 1], calls[count - 1][1]];
}

export function getPeakMegabytes(): number {
  return process.resourceUsage().maxRSS / 1024;
}

/** One measurement for each stage. */
export function measureWork(work: Work, timing: Timing): Measurement[] {
  const measureCall = (call: Call): Measurement => {
    const { firstCallCount } = timing;
    const [seconds, answer] = firstCallCount
      ? timeFirstCalls(call, firstCallCount)
      : timeFastestBatch(call, timing);
    return { seconds, peakMegabytes: getPeakMegabytes(), answer: toNumberArray(answer) };
  };
  if (typeof work === 'function') return [measureCall(work)];
  if ('args' in work) return [measureCommand(work, timing)];
  const [seconds, predict] = timeFastestBatch(() => work.fit(), timing);
  const fit = { seconds, peakMegabytes: getPeakMegabytes(), answer: toNumberArray(predict()) };
  return timing.stages === 1 ? [fit] : [fit, measureCall(predict)];
}

function toNumberArray(answer: ReturnType<Call>): ArrayLike<number> {
  return Array.from<number | boolean, number>(answer, Number);
}
