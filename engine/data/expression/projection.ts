import type { AttributeValue, Item } from '../model.ts';
import { resolve, valueAt } from './paths.ts';
import type { Bindings, Path, Projection, Step } from './syntax.ts';

interface Part {
  readonly steps: readonly Step[];
  readonly value: AttributeValue;
}

export function project(item: Item, projection: Projection | undefined): Item {
  if (!projection) return item;
  const found = projection.tree.map((path) => [path, valueAt(path, projection, item)] as const);
  return placeValues(found, projection);
}

/** An item of just these values, each where its path leads. List elements close up, in their order. */
export function placeValues(
  values: readonly (readonly [Path, AttributeValue | undefined])[],
  bindings: Bindings,
): Item {
  const parts = values.flatMap(([path, value]) => (value ? { steps: resolve(path, bindings), value } : []));
  const whole = nest(parts, 0);
  return 'M' in whole ? whole.M : {};
}

function nest(parts: readonly Part[], depth: number): AttributeValue {
  const byStep = new Map<Step, Part[]>();
  for (const part of parts) {
    const step = part.steps[depth];
    if (step === undefined) return part.value;
    const group = byStep.get(step);
    if (group) group.push(part);
    else byStep.set(step, [part]);
  }
  const children = [...byStep].map(([step, group]) => [step, nest(group, depth + 1)] as const);
  if (typeof children[0]?.[0] !== 'number') return { M: Object.fromEntries(children) };
  return { L: children.sort(([one], [other]) => Number(one) - Number(other)).map(([, child]) => child) };
}
