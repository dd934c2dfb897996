import { type AnalyzeOptions, analyze } from '@ridgeline/analysis';
import { type Goal, isNote, RidgelineError } from '@ridgeline/core';
import { formatList } from '@ridgeline/core/internal';
import type { Limits } from '@ridgeline/domain';
import { requireWritable } from '../files.js';
import { loadPlugIns, resolveModel } from '../plug-ins.js';
import { runWithProgressBar } from '../progress-bar.js';
import { writeReport } from '../report-file.js';
import { readTableFile, type TableFlags } from '../table-file.js';
import { printDiagnostic, printJson, printLine } from '../terminal.js';
import { describeAnalysis } from '../text/analysis.js';
import { describeDetails } from '../text/details.js';

interface AnalyzeFlags
  extends Omit<AnalyzeOptions, 'table' | 'goals' | 'model' | 'limits' | 'plots'>,
    TableFlags {
  readonly model?: string;
  readonly fix?: Limits;
  readonly range?: Limits;
  readonly importance?: Readonly<Record<string, number>>;
  readonly details?: boolean;
  readonly report?: string;
  readonly json?: boolean;
}

export async function analyzeFile(
  path: string,
  requestedGoals: readonly Goal[],
  flags: AnalyzeFlags,
): Promise<void> {
  const { inputs, block, terms, domain, seed, rivals, config, report } = flags;
  const table = await readTableFile(path, flags);
  if (requestedGoals.length === 0) {
    const columns = formatList(table.columns.map(({ name }) => name));
    throw new RidgelineError(
      'invalid-goal',
      `There is no goal. Give --maximize, --minimize or --target with one of the columns ${columns}.`,
    );
  }
  const goals = applyImportance(requestedGoals, flags.importance ?? {});
  const model = resolveModel(flags.model, await loadPlugIns(config));
  if (report !== undefined) requireWritable(report, [path, config], 'report');

  const conflictingInput = Object.keys(flags.fix ?? {}).find((name) =>
    Object.hasOwn(flags.range ?? {}, name),
  );
  if (conflictingInput !== undefined) {
    throw new RidgelineError(
      'invalid-option',
      `--fix and --range both name ${conflictingInput}. Give only one of them for each input.`,
    );
  }
  const limits = { ...flags.range, ...flags.fix };
  const analysis = runWithProgressBar('Analysing', (context) =>
    analyze(
      {
        table,
        goals,
        inputs,
        block,
        model,
        terms,
        domain,
        limits,
        rivals,
        seed,
        plots: report !== undefined,
      },
      context,
    ),
  );
  for (const { message } of analysis.warnings.filter(isNote)) printDiagnostic(`note: ${message}`);
  if (report !== undefined)
    await writeReport(report, ({ analysisReport }, options) => analysisReport(analysis, options));
  if (flags.json) printJson({ ...analysis, plots: null });
  else
    printLine(
      [describeAnalysis(analysis), ...(flags.details ? describeDetails(analysis) : [])].join('\n'),
    );
}

function applyImportance(
  goals: readonly Goal[],
  importance: Readonly<Record<string, number>>,
): Goal[] {
  const responses = goals.map(({ response }) => response);
  const unknownResponse = Object.keys(importance).find((name) => !responses.includes(name));
  if (unknownResponse !== undefined) {
    throw new RidgelineError(
      'invalid-goal',
      `--importance names ${unknownResponse}, which has no goal. The goals are for ${formatList(responses)}.`,
    );
  }
  return goals.map((goal) =>
    Object.hasOwn(importance, goal.response)
      ? { ...goal, importance: importance[goal.response] }
      : goal,
  );
}
