import { type FitTableOptions, fitTable } from '@ridgeline/analysis';
import { isNote } from '@ridgeline/core';
import { formatList, formatNumber } from '@ridgeline/core/internal';
import { requireWritable, writeFileAtomically } from '../files.js';
import { loadPlugIns, resolveModel } from '../plug-ins.js';
import { runWithProgressBar } from '../progress-bar.js';
import { readTableFile, type TableFlags } from '../table-file.js';
import { printDiagnostic, printLine } from '../terminal.js';

interface FitFlags extends Omit<FitTableOptions, 'table' | 'model' | 'loaders'>, TableFlags {
  readonly model?: string;
  readonly save: string;
}

export async function fitFile(path: string, flags: FitFlags): Promise<void> {
  const { response, inputs, block, terms, domain, seed, config, save } = flags;
  const table = await readTableFile(path, flags);
  const plugIns = await loadPlugIns(config);
  const model = resolveModel(flags.model, plugIns);
  const { loaders } = plugIns;
  requireWritable(save, [path, config], 'model');
  const fitted = runWithProgressBar('Fitting', (context) =>
    fitTable({ table, response, inputs, block, model, terms, domain, seed, loaders }, context),
  );
  await writeFileAtomically(save, [JSON.stringify(fitted.file), '\n'], 'model');

  for (const warning of fitted.warnings)
    printDiagnostic(`${isNote(warning) ? 'note' : 'warning'}: ${warning.message}`);
  const error = fitted.heldOut
    ? ` Its held-out error is ${formatNumber(fitted.heldOut.rmse, 2)}.`
    : '';
  printLine(
    `Saved ${fitted.model} of ${response} on ${formatList(fitted.inputs)}, from ${fitted.runs} runs, to ${save}.${error}`,
  );
}
