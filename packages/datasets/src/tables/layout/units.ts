const PREFIXED_SYMBOL = '[pnuµμmcdhkMG\uFFFD]?(?:s|g|m|l|L|M|N|J|W|V|A|S|Pa|bar|mol|Hz|Wh|Ω)';
const SYMBOL = '%|‰|°|K|C|F|h|d|t|cP|cSt|HV|HRC|dB|Da|kDa|[$€£¥]|[°º\uFFFD] ?[CFK]|1';
const WORD =
  '(?:nano|micro|milli|centi|kilo|mega)?(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week|gram(?:me)?|met(?:er|re)|lit(?:er|re)|mole?|molar|pascal|bar|watt|volt|amp(?:ere)?|newton|joule|poise|micron)s?|deg(?:ree)?s?\\.? ?[cfk]?|celsius|centigrade|fahrenheit|kelvin|per(?: ?cent)?|pct|psi[ag]?|atm|torr|rpm|pp[mb]|phr|wt|vol|in(?:ch(?:es)?)?|ft|lbs?|oz|eq(?:uiv)?|units?|unitless|dimensionless|none';
const SYMBOL_TOKEN = new RegExp(`^(?:${PREFIXED_SYMBOL}|${SYMBOL})$`);
const WORD_TOKEN = new RegExp(`^(?:${WORD})$`, 'i');
const MAX_UNIT_LENGTH = 40;

/** Whether a whole cell is a unit: `mL/min` and `[anything]` are, but `Water/cement` is not. */
function isUnit(cell: string): boolean {
  if (cell.length > MAX_UNIT_LENGTH) return false;
  if (/^(?:\([^()]*\)|\[[^[\]]*\]|[-–—])$/.test(cell)) return true;
  const tokens = cell.split(/\^?-?\d+|[\s/·*.²³⁻¹]+|(?=%)/).filter((token) => token !== '');
  // An index, as in `m1`, makes a name; only 2 and 3 are common exponents.
  return (
    tokens.length > 0 &&
    !/(?<![-^])[014-9]$/.test(cell) &&
    tokens.every((token) => SYMBOL_TOKEN.test(token) || WORD_TOKEN.test(token))
  );
}

/** Single letters are also the usual names of factors, so alone they count only if all are units. */
export function isUnitRow(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell !== '');
  const units = filled.filter(isUnit);
  return (
    units.length === filled.length ||
    (2 * units.length >= filled.length && units.some((unit) => !/^[a-z]\d?$/i.test(unit)))
  );
}
