/** Words the values that a protocol's descriptor gives for the page's tables. */
import { stampAt, timeOfStamp, type MarkValue } from '../../cluster/index.ts';
import { sayValue } from '../../present/diagram/mark-label.ts';
import type { Words } from '../../present/words/index.ts';
import type { CellView } from '../frame.ts';

export function cellText(value: MarkValue | undefined, words: Words): string {
  if (value === undefined) return '';
  return typeof value === 'object' && 'node' in value
    ? words.shortNodeName(value.node)
    : sayValue(value, words);
}

export function cellViews(
  values: Readonly<Record<string, MarkValue | undefined>> | undefined,
  words: Words,
  afterUpdate = false,
): CellView[] {
  return Object.entries(values ?? {}).map(([column, value]) => {
    const heading = words.columnName(column);
    // An update may take the very next timestamp, which to the microsecond would seem not to have moved.
    const stamp = afterUpdate && typeof value === 'object' && 'stamp' in value ? value.stamp : 0;
    const isExact = stamp > stampAt(timeOfStamp(stamp));
    return isExact
      ? { heading, text: words.formatStamp(stamp, true), isExact }
      : { heading, text: cellText(value, words) };
  });
}
