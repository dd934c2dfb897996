import { decodeEscapes } from './xml.js';

/** Joins the runs of a shared or inline string, without its phonetic runs (`rPh`). */
export class RichTextBuilder {
  #text = '';
  #isPhonetic = false;

  openElement(name: string, parentName: string): void {
    if (name === 't') this.#isPhonetic = parentName === 'rPh';
  }

  appendText(text: string, elementName: string): void {
    if (elementName === 't' && !this.#isPhonetic) this.#text += decodeEscapes(text);
  }

  /** Returns the string, and starts the next. */
  flushText(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}
