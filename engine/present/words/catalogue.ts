/** What catalogues are made of. */

/** Who takes part in a moment, already named. */
export interface Cast {
  readonly node: string;
  readonly request: string;
  /** The type of the message that arrived, and its sender. */
  readonly message: string;
  readonly from: string;
  /** Whom the node wrote to, apart from its own replicas. */
  readonly to: string;
}

/** A sentence as a catalogue gives it. */
export type Line = readonly [lead: string, rest?: string];

export function line(lead: string, rest = ''): Line {
  return [lead, rest];
}

export type Names = Readonly<Record<string, string>>;

export interface Vocabulary {
  readonly roles: Names;
  /** What a node of each role is called, before its number. A protocol's own tables go here too. */
  readonly nodes: Names;
  readonly shortNodes: Names;
  readonly phases: Names;
  readonly machines: Names;
  /** By `machine event`, and by `machine guard`. */
  readonly edges: Names;
  readonly timers: Names;
  /** Inner states, by `machine path`. */
  readonly states?: Names;
  /** The words that may end a machine's subject, where one request takes several transactions. */
  readonly parts?: Names;
  /** Its own marks on the diagram, by name: `'{by} wounds {victim}'`. */
  readonly marks?: Names;
  /** The columns of its tables and panels, and its settings. */
  readonly columns?: Names;
}

/** Users name tables, so a key may well be `constructor`. */
export function lookUp<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
