import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';

/** Decodes by the byte-order mark, else by `encoding`. Invalid bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: string = 'utf-8'): string {
  if (normalizeEncoding(encoding) !== null) return legacyHookDecode(bytes, encoding);
  throw new RidgelineError(
    'invalid-option',
    ({ formatOption }) =>
      `There is no encoding ${formatValue(encoding)}. Give ${formatOption('encoding')} a label such as utf-8, utf-16le, windows-1252, windows-1251, shift_jis or gbk.`,
  );
}
