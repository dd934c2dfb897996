/** Quotes `text` as one POSIX shell argument, with no expansion. */
export function quoteShellArgument(text: string): string {
  return /^[\p{L}\p{N}_,.:/+=-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
