import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { RidgelineError } from '@ridgeline/core';
import { formatValue } from '@ridgeline/core/internal';
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import type { Part } from './archive.js';
import { createCorruptionError, createLimitError } from './errors.js';
import { MAX_XML_DEPTH, MAX_XML_TOKEN_BYTES } from './limits.js';

/** Attribute values by qualified name, with entities not yet decoded. */
export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names are passed without their namespace prefix. */
export interface XmlHandler {
  openElement(name: string, parentName: string, getAttributes: () => Attributes): void;
  closeElement?(name: string, parentName: string): void;
  appendText?(text: string, elementName: string): void;
}

const CHUNK_BYTES = 2 ** 18;

/** Parses a part with one chunk per iteration, so that the caller can stop or resume. */
export function* parseXmlIncrementally(
  { path, bytes }: Part,
  handler: XmlHandler,
): Generator<void> {
  const location = `the part ${formatValue(path)}`;
  const stack = [''];
  let bytesSinceElement = 0;
  const parser = new Parser()
    .on('openTag', (qualifiedName, getAttributes) => {
      if (stack.length > MAX_XML_DEPTH)
        throw createCorruptionError(`${location} nests more than ${MAX_XML_DEPTH} elements`);
      bytesSinceElement = 0;
      const name = removePrefix(qualifiedName);
      handler.openElement(name, stack[stack.length - 1], getAttributes);
      stack.push(name);
    })
    .on('closeTag', () => {
      const name = stack.pop() ?? '';
      handler.closeElement?.(name, stack[stack.length - 1]);
    })
    .on('text', (text) => handler.appendText?.(decodeText(text), stack[stack.length - 1]))
    .on('cdata', (text) => handler.appendText?.(text, stack[stack.length - 1]))
    .on('warn', (warning) => {
      throw warning;
    });
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
  let remainder = '';
  try {
    for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
      const chunk = bytes.subarray(offset, offset + CHUNK_BYTES);
      const xml = remainder + decoder.decode(chunk, { stream: true });
      // saxen ends a tag early if a chunk stops inside an attribute value that contains ">".
      const splitIndex = Math.max(0, xml.lastIndexOf('<'));
      remainder = xml.slice(splitIndex);
      bytesSinceElement += chunk.length;
      parser.write(xml.slice(0, splitIndex));
      if (bytesSinceElement > MAX_XML_TOKEN_BYTES)
        throw createLimitError(
          `In ${location}, one XML element exceeds the limit of ${MAX_XML_TOKEN_BYTES / 2 ** 20} MB`,
        );
      yield;
    }
    parser.write(remainder).end();
  } catch (error) {
    if (error instanceof RidgelineError) throw error;
    throw createCorruptionError(`${location} is not well-formed XML`, error);
  }
}

/** Parses a part to its end, or until `isDone` returns true between chunks. */
export function parseXml(part: Part, handler: XmlHandler, isDone?: () => boolean): void {
  for (const _ of parseXmlIncrementally(part, handler)) if (isDone?.()) return;
}

/** Decodes entities, and normalises line ends as XML 1.0, section 2.11, requires. */
export function decodeText(text: string): string {
  const normalized = text.includes('\r') ? text.replaceAll(/\r\n?/g, '\n') : text;
  return normalized.includes('&') ? decodeXML(normalized) : normalized;
}

/** Decodes `_xHHHH_`, by which OOXML writes the characters that XML forbids. */
export function decodeEscapes(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replaceAll(/_x([\dA-Fa-f]{4})_/g, (_, digits: string) =>
    String.fromCharCode(Number.parseInt(digits, 16)),
  );
}

export function parseBoolean(text: string | undefined): boolean {
  return text === '1' || text?.toLowerCase() === 'true';
}

export function removePrefix(qualifiedName: string): string {
  return qualifiedName.slice(qualifiedName.indexOf(':') + 1);
}
