import { globSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readProjectFile } from './command-line.js';

/** The import specifier of every entry that users may import. */
export const PUBLIC_ENTRIES = readdirSync(join(ROOT, 'packages')).flatMap((name) =>
  Object.keys(JSON.parse(readProjectFile(`packages/${name}/package.json`)).exports ?? {})
    .filter((entry) => entry !== './internal')
    .map((entry) => `@ridgeline/${name}${entry.slice(1)}`),
);

/** Each exported declaration that has a doc comment, with the comment's text. */
export const DOC_COMMENTS = globSync('packages/*/src/**/*.ts', { cwd: ROOT })
  .sort()
  .flatMap((path) =>
    Array.from(
      readProjectFile(path).matchAll(
        /^\/\*\*((?:(?!\*\/).)*)\*\/\nexport (?:async )?(?:function\*?|const|class|interface|type) (\w+)/gms,
      ),
      ([, comment, name]) => ({
        packageName: path.split(/[\\/]/)[1],
        name,
        comment: comment.replaceAll(/^ \* ?/gm, ''),
      }),
    ),
  );

/** The fenced examples of those comments, by file name. */
export const DOC_EXAMPLES = Object.fromEntries(
  DOC_COMMENTS.flatMap(({ packageName, name, comment }) =>
    Array.from(comment.matchAll(/^```ts\n(.*?)^```/gms), ([, code], index) => [
      `${packageName}-${name}-${index + 1}.ts`,
      code,
    ]),
  ),
);
