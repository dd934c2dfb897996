// Preloaded into a command and the processes that it forks. Each appends what it used as it exits.
const usagePath = process.env.RIDGELINE_USAGE_FILE;
if (usagePath && process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () =>
    process
      .getBuiltinModule('node:fs')
      .appendFileSync(usagePath, `${JSON.stringify(process.resourceUsage())}\n`),
  );
}
