import { createRequire } from 'node:module';
import type * as Report from '@ridgeline/report';
import { writeFileAtomically } from './files.js';
import { redactCredentials } from './redaction.js';
import { quoteShellArgument } from './shell-quoting.js';
import { printDiagnostic } from './terminal.js';

/** Writes the page that `render` returns. The report package is imported lazily. */
export async function writeReport(
  path: string,
  render: (report: typeof Report, options: Report.ReportOptions) => string,
): Promise<void> {
  const { version }: { version: string } = createRequire(import.meta.url)('../package.json');
  const command = formatCommandLine(process.argv.slice(2));
  await writeFileAtomically(
    path,
    [render(await import('@ridgeline/report'), { command, version })],
    'report',
  );
  printDiagnostic(`Wrote ${path}`);
}

/**
 * Formats the command for a report. `--redis` and its URL are omitted: reports are shared, and the
 * results do not depend on them.
 */
export function formatCommandLine(args: readonly string[]): string {
  const includedArgs = args.filter(
    (arg, index) => !/^--redis(=|$)/.test(arg) && args[index - 1] !== '--redis',
  );
  return [
    'ridgeline',
    ...includedArgs.map((arg) => quoteShellArgument(redactCredentials(arg, args))),
  ].join(' ');
}
