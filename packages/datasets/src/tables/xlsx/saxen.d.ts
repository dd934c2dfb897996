// saxen ships no declarations. tsconfig.json points the compiler here instead.
export declare class Parser {
  on(
    event: 'openTag',
    listener: (name: string, getAttributes: () => Record<string, string | undefined>) => void,
  ): this;
  on(event: 'closeTag' | 'text' | 'cdata', listener: (nameOrText: string) => void): this;
  on(event: 'warn', listener: (warning: Error) => void): this;
  /** Throws on malformed XML, as does `end`. */
  write(xml: string): this;
  end(): unknown;
}
