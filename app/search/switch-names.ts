import { reference } from '../i18n/reference.svelte.ts';

interface Switches {
  readonly protocol: string;
  readonly disabledSafeguards: readonly string[];
  readonly optimizations: readonly string[];
}

/** The safeguards that are off and the optimizations that are on, as the list of switches names them. */
export function switchNames({ protocol, disabledSafeguards, optimizations }: Switches) {
  const { guide } = reference;
  return {
    off: disabledSafeguards.map((id) => `“${guide.safeguard(protocol, id).name}”`),
    optimizations: optimizations.map((id) => `“${guide.optimization(protocol, id).name}”`),
  };
}
