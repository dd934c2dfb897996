import { describe, expect, test } from 'vitest';
import { readProjectFile } from './command-line.js';
import { DOC_COMMENTS, PUBLIC_ENTRIES } from './public-api.js';
import { PAGES } from './samples.js';

const MANUAL_WORDS = new Set(
  PAGES.flatMap((page) => readProjectFile(page).match(/```.*?```|`[^`]+`/gs) ?? []).flatMap(
    (code) => code.split(/\W+/),
  ),
);

describe.each(PUBLIC_ENTRIES)('%s', (entry) => {
  test('exports only what the manual documents', async () => {
    const names = Object.keys(await import(entry));
    expect(names.filter((name) => !MANUAL_WORDS.has(name))).toEqual([]);
  });

  test('documents the parameters of each function, with an example', async () => {
    const exported = Object.entries(await import(entry));
    const omissions = exported.flatMap(([name, value]) => {
      if (typeof value !== 'function') return [];
      const { comment = '' } =
        DOC_COMMENTS.findLast(
          (one) => one.name === name && one.packageName === entry.split('/')[1],
        ) ?? {};
      const hasParameters = value.length > 0 && !(value.prototype instanceof Error);
      return ['@example\n```ts', ...(hasParameters ? ['@param'] : [])]
        .filter((tag) => !comment.includes(tag))
        .map((tag) => `${name} has no ${tag.split('\n')[0]}`);
    });
    expect(omissions).toEqual([]);
  });
});
