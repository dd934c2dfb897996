/** The maximum number of files in the zip archive. A workbook has a few for each sheet and image. */
export const MAX_ZIP_ENTRY_COUNT = 20_000;

/** The maximum number of sheets, relationships or styles. Excel allows 65,490 styles. */
export const MAX_RECORD_COUNT = 250_000;

/** The maximum nesting of XML elements. Excel writes about 10 levels. */
export const MAX_XML_DEPTH = 256;

/** The maximum length of one XML tag, text or comment. Excel allows 32,767 characters in a cell. */
export const MAX_XML_TOKEN_BYTES: number = 8 * 2 ** 20;
