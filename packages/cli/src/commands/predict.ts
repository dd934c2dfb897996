import { type Predictions, predictTable } from '@ridgeline/analysis';
import { RidgelineError } from '@ridgeline/core';
import { type AddedColumn, type Cell, writeExtendedTable } from '@ridgeline/datasets/tables';
import { readBytes } from '../files.js';
import { loadPlugIns } from '../plug-ins.js';
import { runWithProgressBar } from '../progress-bar.js';
import { readTableFile, type TableFlags } from '../table-file.js';
import { printDiagnostic, printJson, writeOutput } from '../terminal.js';

interface PredictFlags extends TableFlags {
  readonly json?: boolean;
}

export async function predictFile(
  modelPath: string,
  path: string,
  flags: PredictFlags,
): Promise<void> {
  const file = readJson(modelPath);
  const table = await readTableFile(path, { ...flags, keepSummaryRows: true });
  const { loaders } = await loadPlugIns(flags.config);
  const result = runWithProgressBar('Predicting', (context) =>
    predictTable(file, table, loaders, context),
  );
  if (flags.json) printJson(result);
  else
    for (const chunk of writeExtendedTable(table, createAddedColumns(result))) writeOutput(chunk);
  for (const { message } of result.warnings) printDiagnostic(`note: ${message}`);
}

function createAddedColumns({
  response,
  predictions,
  intervals,
  inside,
}: Predictions): AddedColumn[] {
  const createColumn = (name: string, cells: readonly Cell[]): AddedColumn => ({
    name,
    getCell: (index) => cells[index],
  });
  const bounds = Object.entries(intervals ?? {}).flatMap(([of, interval]) =>
    Object.entries(interval).map(([bound, cells]) => createColumn(`${of} ${bound}`, cells)),
  );
  return [
    createColumn(`predicted ${response}`, predictions),
    ...bounds,
    { name: 'inside', getCell: (index: number) => inside[index]?.toString() ?? null },
  ];
}

function readJson(path: string): unknown {
  const bytes = readBytes(path);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new RidgelineError(
      'unreadable-model',
      `${path} is damaged, or is not a model file: it is not valid JSON. Make one with \`ridgeline fit\`.`,
      { cause: error },
    );
  }
}
