// Usage: npm run bench -- [WORD...] [--scaling] [--leaks] [--kernels] [--seed N] [--seconds S] [--rounds N]
// Runs the rows whose names contain any of the words, or all of them, on data drawn from the seed.
// Without a flag that names a check, it times them against their peers.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { runKernelCheck } from './checks/kernels.js';
import { runLeakCheck } from './checks/leaks.js';
import { runScalingCheck } from './checks/scaling.js';
import { runSpeedCheck } from './checks/speed.js';

const { values, positionals: words } = parseArgs({
  options: {
    scaling: { type: 'boolean' },
    leaks: { type: 'boolean' },
    kernels: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    seconds: { type: 'string' },
    rounds: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
const options = {
  isSelected: (name: string) => words.length === 0 || words.some((word) => name.includes(word)),
  seed: Number(values.seed),
  seconds: values.seconds === undefined ? undefined : Number(values.seconds),
  rounds: Number(values.rounds),
};
const selectedChecks = [
  values.scaling && runScalingCheck,
  values.leaks && runLeakCheck,
  values.kernels && runKernelCheck,
].filter((check) => typeof check === 'function');

console.log(
  `CPU time on one thread of ${cpus()[0]?.model}, Node ${process.version}, simulated data from seed ${values.seed}`,
);
for (const check of selectedChecks.length > 0 ? selectedChecks : [runSpeedCheck])
  console.log(`\n${(await check(options)) || 'No benchmark name contains any of those words.'}`);
