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

  /** A value that the draft has refused must not be on show as if it held. */
  let refused = $state<string>();
  function validate({ currentTarget }: { currentTarget: HTMLElement }): void {
    const field = currentTarget.querySelector<HTMLInputElement>('input:invalid');
    refused = field ? text.notANumber(decimal(Number(field.min)), decimal(Number(field.max))) : undefined;
  }
</script>

<div class="card stack" role="group" aria-label={text.options} oninput={validate}>
  <div class="row numbers">
    <NumberField
      label={text.runs}
      min={1}
      max={MOST_RUNS}
      bind:value={() => program.draft.runs, (runs) => program.edit({ runs })}
    />
    <NumberField
      label={text.seed}
      max={Number.MAX_SAFE_INTEGER}
      bind:value={() => program.draft.seed, (seed) => program.edit({ seed })}
    />
  </div>
  {#if refused}<p class="bad" role="alert">{refused}</p>{/if}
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
