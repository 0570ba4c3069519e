<!-- @component What the nodes hold at this step. -->
<script lang="ts">
  import Items from '../inspector/Items.svelte';
  import Messages from '../inspector/Messages.svelte';
  import Records from '../inspector/Records.svelte';
  import Machines from '../machines/Machines.svelte';
  import type { Frame, Simulator } from '../simulator/index.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Panel from '../ui/Panel.svelte';
  import { text } from './text/index.ts';

  const { simulator, frame }: { simulator: Simulator; frame: Frame } = $props();

  /** Beside a program's calls alone, statecharts and empty tables of the folded cluster would only be in the way. */
  const isUnfolded = $derived(frame.detail.callsOnly !== true);
</script>

{#if frame.waits.length > 0}
  <Lazy load={() => import('../waits/Waits.svelte')}>
    {#snippet children(Waits)}<Waits waits={frame.waits} />{/snippet}
  </Lazy>
{/if}
{#if isUnfolded || simulator.selection.node !== undefined}<Machines {simulator} {frame} />{/if}
{#each frame.records as records (records.table)}
  {#if isUnfolded || records.total > 0}<Records {simulator} {records} />{/if}
{/each}
<Items {simulator} {frame} />
{#if frame.checklist}
  <Lazy load={() => import('../inspector/Checklist.svelte')}>
    {#snippet children(Checklist)}
      {#if frame.checklist}<Checklist checklist={frame.checklist} />{/if}
    {/snippet}
  </Lazy>
{/if}
<Messages {simulator} {frame} />
<Panel title={text.timers} folded>
  <Lazy load={() => import('../inspector/Timers.svelte')}>
    {#snippet children(Timers)}
      <Timers {simulator} {frame} />
    {/snippet}
  </Lazy>
</Panel>
<Panel title={text.partitions} folded>
  <Lazy load={() => import('../cluster/Partitions.svelte')}>
    {#snippet children(Partitions)}
      <Partitions {frame} />
    {/snippet}
  </Lazy>
</Panel>
