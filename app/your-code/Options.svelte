<!-- @component How many runs a check makes, from which seed, and with which faults. -->
<script lang="ts">
  import { FAULT_KINDS, MOST_RUNS, type FaultKind } from '../../engine/program/limits.ts';
  import NumberField from '../ui/NumberField.svelte';
  import { decimal } from '../ui/numbers.ts';
  import type { OpenProgram } from './open-program.svelte.ts';
  import { text } from './text/index.ts';

  const { program }: { program: OpenProgram } = $props();

  function allow(kind: FaultKind, isOn: boolean): void {
    const { faults } = program.draft;
    program.edit({ faults: FAULT_KINDS.filter((other) => (other === kind ? isOn : faults.includes(other))) });
  }

  const RANGES = { runs: { min: 1, max: MOST_RUNS }, seed: { min: 0, max: Number.MAX_SAFE_INTEGER } };
  const NUMBERS = ['runs', 'seed'] as const;

  /** As they are typed, which the draft may refuse. */
  let typed = $derived(program.draft);
  const refused = $derived(NUMBERS.find((name) => typed[name] !== program.draft[name]));

  function type(name: keyof typeof RANGES, value: number): void {
    typed = { ...program.draft, [name]: value };
    program.edit(typed);
  }
</script>

<div class="card stack" role="group" aria-label={text.options}>
  <div class="row numbers">
    {#each NUMBERS as name (name)}
      <NumberField
        label={text[name]}
        {...RANGES[name]}
        bind:value={() => typed[name], (value) => type(name, value)}
      />
    {/each}
  </div>
  {#if refused}
    <p class="bad" role="alert">
      {text.notANumber(decimal(RANGES[refused].min), decimal(RANGES[refused].max))}
    </p>
  {/if}
  <div class="faults" role="group" aria-label={text.faultsLabel}>
    {#each FAULT_KINDS as kind (kind)}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => program.draft.faults.includes(kind), (isOn) => allow(kind, isOn)}
        />
        {text.faults[kind]}
      </label>
    {/each}
  </div>
</div>

<style>
  .numbers {
    column-gap: 1.2rem;
  }
  .faults {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.1rem 0.5rem;
  }
  label {
    flex-wrap: nowrap;
    min-height: 1.5rem;
  }
</style>
