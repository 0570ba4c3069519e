/** How many of a list's first entries pass a test that, once failed, fails for all later ones. */
export function countWhile<Entry>(list: ArrayLike<Entry>, passes: (entry: Entry) => boolean): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (passes(list[middle] as Entry)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function appendTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
