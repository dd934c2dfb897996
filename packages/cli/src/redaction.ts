/** Each captures a credential in a command-line argument, with the delimiter on either side. */
const CREDENTIAL_PATTERNS = [
  // The user information of a URL, even one with a mistyped scheme or an unescaped password.
  /[a-z]{2}:?\/\/(?<secret>.+)(?<suffix>@)/is,
  /rediss?:\/*(?<secret>.+)(?<suffix>@)/is,
  // An address without a scheme, which must not match a path such as C:\Users\me@example.
  /(?:^|=):(?<secret>.+)(?<suffix>@)/s,
  /(?:^|=)[\w.-]+:(?<secret>.+)(?<suffix>@)[^@]+:\d+(?:\/\d*)?$/s,
  // A query parameter or a flag.
  /(?:[?&]|^--?[\w-]*?)(?<prefix>(?:password|pass|auth)=)(?<secret>.+)/is,
];

/** Replaces with `***` each credential of the command line `args` that occurs in `text`. */
export function redactCredentials(text: string, args: readonly string[]): string {
  let redacted = text;
  for (const arg of args) {
    for (const pattern of CREDENTIAL_PATTERNS) {
      const { prefix = '', secret, suffix = '' } = pattern.exec(arg)?.groups ?? {};
      if (secret === undefined) continue;
      // A message may quote the argument as a JSON string.
      for (const form of [secret, JSON.stringify(secret).slice(1, -1)])
        redacted = redacted.replaceAll(prefix + form + suffix, `${prefix}***${suffix}`);
    }
  }
  return redacted;
}
