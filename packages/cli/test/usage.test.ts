import { expect, test } from 'vitest';
import { createWorkspace } from '../../../test/command-line.js';

test('the help gives an example, and so does that of every command', async () => {
  const { run } = createWorkspace();
  const { stdout } = await run('--help');
  expect(stdout).toContain('Example:\n  ridgeline ');
  const listed = /Commands:\n(.*?)\n {2}help /s.exec(stdout)?.[1] ?? '';
  const commands = [...listed.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(commands).toContain('worker');
  for (const command of commands)
    expect((await run(command, '--help')).stdout).toContain(`Example:\n  ridgeline ${command} `);
});

test.each([
  ['help analize', 'Did you mean analyze?'],
  ['predcit --help', 'Did you mean predict?'],
  ['design ccd --factor a=1:2 --alpha rotateable', 'Did you mean "rotatable"?'],
  ['desgn', 'Did you mean design?'],
  ['analyze runs.csv --maximise yield', 'Did you mean --maximize?'],
  ['design cdd --factor a=1:2', 'Did you mean "ccd"?'],
  ['design Box_Behnken --factor a=1:2', 'Did you mean "box-behnken"?'],
  ['design taguchi --factor a=1:2', 'no design "taguchi". Choose from ccd, box-behnken,'],
])('%s is refused with a suggestion', async (line, advice) => {
  expect(await createWorkspace().run(...line.split(' '))).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(advice),
  });
});
