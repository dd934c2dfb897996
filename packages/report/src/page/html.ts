/** Trusted markup. Any other string is escaped when it is interpolated. */
export interface Html {
  readonly markup: string;
}

/** Null and false render as nothing, which allows conditional content. */
export type Content = Html | string | number | null | false | readonly Content[];

export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return trustMarkup(
    parts
      .map(
        (part, index) => part.replaceAll(/\n\s*/g, '\n') + serializeContent(values[index] ?? null),
      )
      .join(''),
  );
}

/** Marks `markup` as safe. All user input in it must already be escaped. */
export function trustMarkup(markup: string): Html {
  return { markup };
}

function serializeContent(content: Content): string {
  if (content === null || content === false) return '';
  if (typeof content !== 'object')
    return String(content).replaceAll(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  return 'markup' in content ? content.markup : content.map(serializeContent).join('');
}

/** The first cell of a row is its heading. A wide table scrolls by itself, and not the page. */
export function renderTable(
  header: readonly Content[],
  rows: readonly (readonly Content[])[],
): Content {
  const body = rows.map(
    ([first, ...rest]) => html`<tr><th>${first}${rest.map((cell) => html`<td>${cell}`)}`,
  );
  return (
    rows.length > 0 &&
    html`<div class="table" tabindex="0"><table><thead><tr>${header.map((cell) => html`<th>${cell}`)}<tbody>${body}</table></div>`
  );
}

export function renderList(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function renderCaption(text: Content): Html {
  return html`<p class="note">${text}</p>`;
}
