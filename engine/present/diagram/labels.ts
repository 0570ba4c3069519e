/** Composes a label and keeps it on the canvas. */
import { colourOfRequest, type Colour } from './colours.ts';
import { fit, oneLine, type Font } from './lettering.ts';
import { tagOf } from './rows.ts';
import { type Canvas, type Label } from './shapes.ts';
import type { Figure, Sheet } from './sheet.ts';

export const BOLD = 700;
export const EDGE = 6;
const WIDEST_TAG = 90;

export interface Wording {
  readonly figure: Figure & { readonly label: string };
  readonly font: Font;
  readonly colour: Colour;
  readonly remark?: { readonly text: string; readonly colour: Colour } | undefined;
}

export interface Surface extends Canvas {
  readonly sheet: Sheet;
  /** Of every lifeline, from left to right. */
  readonly lifelines: readonly number[];
  readonly xOf: (lane: string | undefined) => number | undefined;
}

/**
 * With several requests, each label names its request. Only the middle is ever cut short, but a call's values
 * matter more than its name.
 */
export function compose({ figure, font, colour, remark }: Wording, surface: Surface, room = Infinity): Label {
  const { measure, left, right, sheet } = surface;
  const bold = { ...font, weight: BOLD };
  const ending = remark ? ` · ${remark.text}` : '';
  const available = Math.min(room, right - left - 2 * EDGE) - measure(ending, bold);
  const request = figure.continues ? undefined : tagOf(figure, sheet);
  const name = request === undefined ? '' : `${fit(request, WIDEST_TAG, bold, measure)} `;
  const givesWay = sheet.callsOnly && measure(name, bold) + measure(oneLine(figure.label), font) > available;
  const tag = givesWay ? '' : name;
  const text = fit(figure.label, available - measure(tag, bold), font, measure);
  const parts = [
    { text: tag, colour: request === undefined ? colour : colourOfRequest(request), bold: true },
    { text, colour, bold: false },
    { text: ending, colour: remark?.colour ?? colour, bold: true },
  ];
  return {
    x: left + EDGE,
    y: figure.y - surface.top,
    width: measure(tag, bold) + measure(text, font) + measure(ending, bold),
    font,
    parts: parts.filter((part) => part.text !== ''),
  };
}

export function roomBeside(x: number, { left, right }: Canvas): { left: number; right: number } {
  return { left: x - left - EDGE, right: right - x - EDGE };
}
