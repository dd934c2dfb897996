// Table 3 of the paper on GAMs under noise: triceps skinfold against age, by four bases.
//
// Takes the path of a CSV file with the columns `age` and `triceps`. The data (892 Gambian females;
// Cole and Green, 1992) are in the R package MultiKink, under the GPL, so they are not included:
//   Rscript -e 'write.csv(MultiKink::triceps, "triceps.csv", row.names = FALSE)'
//   npm run -s example -- examples/triceps.ts triceps.csv
import { readFileSync } from 'node:fs';
import { type Dataset, dataset } from '@ridgeline/core';
import { readCsv } from '@ridgeline/datasets/tables';
import { type GamOptions, gam } from '@ridgeline/smoothers';

/** Where the paper's search for the minimum GCV stopped. Only for `cr` is that the global minimum. */
const PAPER_EDF = [
  ['cr', 8.8235],
  ['ps', 9.6655],
  ['tp', 16.2983],
  ['gp', 15.857],
] as const;

function readTriceps(path: string): Dataset {
  const { columns } = readCsv(readFileSync(path));
  const getCells = (heading: string): number[] =>
    (columns.find(({ name }) => name === heading)?.cells ?? []) as number[];
  // `dataset` refuses a column that is missing, or a cell that is not a number.
  return dataset({ x: { age: getCells('age') }, y: getCells('triceps') });
}

function printTable(
  title: string,
  data: Dataset,
  getSmoothnessOptions: (edf: number) => GamOptions,
): void {
  const formatLine = (cells: readonly string[]): string =>
    cells.map((cell) => cell.padStart(11)).join('');
  console.log(`${title}\n${formatLine(['basis', 'edf', 'AIC', 'deviance', 'GCV'])}`);
  for (const [basis, paperEdf] of PAPER_EDF) {
    const model = gam({
      terms: [{ smooth: ['age'], basis, k: 25 }],
      ...getSmoothnessOptions(paperEdf),
    });
    const { edf, aic, deviance, gcv } = model.fit(data).summary();
    const statistics = [edf?.toFixed(4), aic?.toFixed(3), deviance.toFixed(2), gcv?.toFixed(5)];
    console.log(formatLine([basis, ...statistics.map(String)]));
  }
  console.log();
}

const [path] = process.argv.slice(2);
if (path === undefined) {
  console.error('Give the path of a CSV file with the columns age and triceps.');
  process.exit(2);
}
const triceps = readTriceps(path);
printTable("Table 3, at the paper's edf", triceps, (edf) => ({ edf }));
printTable('At the global minimum of GCV', triceps, () => ({ method: 'GCV' }));
printTable('By REML, the default', triceps, () => ({}));
