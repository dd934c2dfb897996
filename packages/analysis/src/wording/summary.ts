import { formatCount, formatList, formatToScale } from '@ridgeline/core/internal';
import type { Analysis, AnalysisText, Interval } from '../result.js';
import { describeGoals } from './goals.js';

type Findings = Omit<Analysis, 'text'>;

export function buildAnalysisText(findings: Findings): AnalysisText {
  return {
    aims: describeGoals(findings.goals),
    size: describeSize(findings),
    confirmation: describeConfirmation(findings),
  };
}

function describeSize({ runs, inputs, block }: Findings): string {
  const blocks = block ? `, ${formatCount(block.levels.length, 'block')} (${block.name})` : '';
  return `${formatCount(runs, 'run')}, ${formatCount(inputs.length, 'input')} (${inputs.join(', ')})${blocks}`;
}

function describeConfirmation({ next: { confirmation }, goals, block }: Findings): string | null {
  if (!confirmation) return null;
  const formatInterval = ([lower, upper]: Interval): string =>
    [lower, upper].map((end) => formatToScale(end, upper - lower, 3)).join(' to ');
  const intervalTexts = Object.entries(confirmation.intervals).flatMap(([name, interval]) =>
    interval ? [`${goals.length > 1 ? `${name} ` : ''}${formatInterval(interval)}`] : [],
  );
  const runs = `${confirmation.runs} runs at the best settings`;
  if (intervalTexts.length === 0) return runs;
  return `${runs}; their mean should fall in ${formatList(intervalTexts)}${block ? ", plus that block's shift" : ''}`;
}
