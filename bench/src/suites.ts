import { readdirSync } from 'node:fs';
import type { Benchmark } from './benchmark.js';

/** Every benchmark in suites/. */
export async function loadBenchmarks(): Promise<Benchmark[]> {
  const directory = new URL('suites/', import.meta.url);
  const files = readdirSync(directory).filter((file) => file.endsWith('.js'));
  const suites: { benchmarks: Benchmark[] }[] = await Promise.all(
    files.map((file) => import(new URL(file, directory).href)),
  );
  return suites.flatMap(({ benchmarks }) => benchmarks);
}
