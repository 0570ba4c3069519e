<script lang="ts">
  import type { Frame, Simulator } from '../simulator/index.ts';
  import { decimal } from '../ui/numbers.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Panel from '../ui/Panel.svelte';
  import StatusMark from '../ui/StatusMark.svelte';
  import RequestTag from './RequestTag.svelte';
  import { text } from './text/index.ts';

  const { simulator, frame }: { simulator: Simulator; frame: Frame } = $props();

  const MARKS = { untested: 'open', holds: 'passed', pending: 'pending', violated: 'failed' } as const;

  const { guarantees, failure, held, violations, weaknesses, serialOrder } = $derived(frame.verdict);
  let explaining = $state(false);
</script>

<Panel title={text.guarantees}>
  {#snippet action()}
    <button class="small quiet aside" aria-pressed={explaining} onclick={() => (explaining = !explaining)}>
      {text.explain}
    </button>
  {/snippet}
  {#if violations.length + weaknesses.length > 0}
    <Lazy load={() => import('./Findings.svelte')}>
      {#snippet children(Findings)}<Findings {simulator} verdict={frame.verdict} />{/snippet}
    </Lazy>
  {/if}
  {#if failure}
    <Lazy load={() => import('./ProgramFailure.svelte')}>
      {#snippet children(ProgramFailure)}<ProgramFailure {failure} />{/snippet}
    </Lazy>
  {:else if frame.verdict.isProgramUnjudged}
    <p class="warn scope">{text.unjudged}</p>
  {/if}
  {#if frame.detail.callsOnly !== undefined}<p class="muted scope">{text.singleRequests}</p>{/if}
  <ul class="plain">
    {#each guarantees as { id, name, meaning, status } (id)}
      <li title={meaning} class={{ bad: status === 'violated', muted: status === 'untested' }}>
        <StatusMark status={MARKS[status]} />
        <span>
          {name}<span class="visually-hidden">: {text.statuses[status]}</span>
          {#if explaining}<small class="muted">{meaning}</small>{/if}
        </span>
      </li>
    {/each}
  </ul>
  {#if held > 0}<p class="warn">{text.held(held, decimal(held))}</p>{/if}
  {#if serialOrder && serialOrder.total > 0}
    <p>
      <span class="muted">{text.serialOrder}</span>
      {#if serialOrder.total > serialOrder.rows.length}…{/if}
      {#each serialOrder.rows as id, index (index)}{index > 0 ? ' → ' : ''}<RequestTag {id} />{/each}
    </p>
  {/if}
</Panel>

<style>
  .scope {
    font-size: 0.75rem;
    line-height: 1.3;
  }
  li {
    display: flex;
    gap: 0.35rem;
  }
  small {
    display: block;
    margin-bottom: 0.3rem;
    font-size: 0.75rem;
  }
</style>
