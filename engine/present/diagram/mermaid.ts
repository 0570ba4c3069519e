/** A sheet as a Mermaid sequence diagram. Mermaid's arrows are level, so they stand in the order of sending. */
import { oneLine } from './lettering.ts';
import { captionOf, rowsOf } from './rows.ts';
import type { Arrow, Fate, Note, Sheet } from './sheet.ts';

const ARROWHEADS: Record<Fate, string> = {
  delivered: '>>',
  ignored: '>>',
  flying: ')',
  queued: ')',
  dropped: 'x',
  cut: 'x',
  isolated: 'x',
  down: 'x',
  full: 'x',
};

/** Whatever Mermaid could take for syntax, a directive, markup or a formula. */
const SPECIAL = /[^\p{L}\p{N}\p{M} .,'()=+/?!·→…-]|(?<!\w):|:(?! )|(?<=wrap):/giu;

export function toMermaid(sheet: Sheet): string {
  const aliases = new Map<string | undefined, string>(
    sheet.lanes.map(({ id }, index) => [id, `n${String(index + 1)}`]),
  );
  const everyone = sheet.lanes.length > 1 ? `n1,n${String(sheet.lanes.length)}` : 'n1';
  const statement = (row: Arrow | Note): string => {
    const label = escape(captionOf(row, sheet));
    if ('kind' in row) return `Note over ${aliases.get(row.lane) ?? everyone}: ${label}`;
    const arrow = (row.reply ? '--' : '-') + ARROWHEADS[row.fate];
    return `${aliases.get(row.from) ?? ''}${arrow}${aliases.get(row.to) ?? ''}: ${label}`;
  };
  const lines = [
    ...sheet.lanes.map(({ id, name }) => `participant ${aliases.get(id) ?? ''} as ${escape(name)}`),
    ...rowsOf(sheet).map(statement),
  ];
  return `sequenceDiagram\n${lines.map((line) => `    ${line}\n`).join('')}`;
}

function escape(text: string): string {
  const line = oneLine(text).trim() || '…';
  return line.replace(SPECIAL, (letter) => `#${String(letter.codePointAt(0))};`);
}
