<!-- @component A check that found nothing, with what its runs met. -->
<script lang="ts">
  import type { Coverage } from '../../engine/program/index.ts';
  import { FAULT_KINDS } from '../../engine/program/limits.ts';
  import Notice from '../ui/Notice.svelte';
  import { decimal } from '../ui/numbers.ts';
  import { address } from './open-program.svelte.ts';
  import { CHALLENGES, isChallenge, type ProgramId } from './programs.ts';
  import { text } from './text/index.ts';

  const { id, runs, coverage }: { id: ProgramId; runs: number; coverage: Coverage } = $props();

  type Row = readonly [name: string, ...counts: number[]];

  const faults = $derived(
    FAULT_KINDS.filter((kind) => kind in coverage.faults).map((kind): Row => [
      text.faults[kind],
      coverage.faults[kind] ?? 0,
    ]),
  );
  const errors = $derived(Object.entries(coverage.errors).map(([name, count = 0]): Row => [name, count]));
  const statuses = $derived([
    'fulfilled',
    'rejected',
    ...(coverage.faults.crash ? ['crashed' as const] : []),
  ] as const);
  const outcomes = $derived(
    Object.entries(coverage.outcomes).map(([actor, counts]): Row => [
      actor,
      ...statuses.map((status) => counts[status]),
    ]),
  );
  const next = $derived(isChallenge(id) ? CHALLENGES[CHALLENGES.indexOf(id) + 1] : undefined);
</script>

{#snippet table(heads: readonly string[], rows: readonly Row[])}
  <table>
    <thead>
      <tr>
        {#each heads as head (head)}<th scope="col">{head}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [name, ...counts] (name)}
        <tr>
          <th scope="row">{name}</th>
          {#each counts as count, index (index)}<td>{decimal(count)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<Notice tone="good">
  <strong>{isChallenge(id) ? text.challengeSolved : ''} {text.passed(runs, decimal(runs))}</strong>
  {text.noProof}
  {#if next}<button class="link" onclick={() => address.push({ program: next })}>
      {text.nextChallenge}
    </button>{/if}
</Notice>
{#each outcomes.filter(([, fulfilled]) => fulfilled === 0) as [actor] (actor)}
  <Notice tone="warn">{text.neverFulfilled(actor)}</Notice>
{/each}
{#if coverage.verified === 0}<Notice tone="warn">{text.noVerify}</Notice>{/if}
{#if faults.length > 0}
  {@render table([text.covered.faults, text.covered.runs], faults)}
{:else}
  <p class="muted">{text.noFaults}</p>
{/if}
{#if errors.length > 0}{@render table([text.covered.errors, text.covered.runs], errors)}{/if}
{@render table([text.covered.actor, ...statuses.map((status) => text.outcomes[status])], outcomes)}

<style>
  table {
    font-size: 0.75rem;
  }
  th,
  td {
    padding-block: 0.1rem;
  }
  tbody th {
    width: 100%;
    font-weight: 400;
  }
  td,
  th + th {
    padding: 0 0 0 0.8rem;
    text-align: end;
    white-space: nowrap;
  }
</style>
