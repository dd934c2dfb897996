import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function launchChromium() {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, 'chromium'))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error('These tests need chromium on the PATH.');
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}
