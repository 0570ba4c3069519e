<!-- @component The Simulate view: the diagram in the middle, what can be broken on one side, and state on the other. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import * as v from 'valibot';
  import Cluster from '../cluster/Cluster.svelte';
  import LazyNodeMenu, { type OpenMenu } from '../cluster/LazyNodeMenu.svelte';
  import Guarantees from '../inspector/Guarantees.svelte';
  import Requests from '../inspector/Requests.svelte';
  import { inAddress } from '../keeping/address.svelte.ts';
  import Sequence from '../sequence/Sequence.svelte';
  import type { Frame } from '../simulator/index.ts';
  import Transport from '../transport/Transport.svelte';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { appearance } from './appearance.svelte.ts';
  import Columns, { type Room } from './Columns.svelte';
  import Departures from './Departures.svelte';
  import { dialog } from './dialogs.svelte.ts';
  import { arrange } from './layout.ts';
  import Narration from './Narration.svelte';
  import { newcomer } from './newcomer.svelte.ts';
  import StatePanels from './StatePanels.svelte';
  import { text } from './text/index.ts';
  import { purposeOf } from './titles.svelte.ts';
  import { GUIDES } from './views.ts';
  import Welcome from './Welcome.svelte';
  import type { Workbench } from './workbench.svelte.ts';

  const { workbench, frame }: { workbench: Workbench; frame: Frame } = $props();
  const simulator = $derived(workbench.simulator);

  const phone = new MediaQuery('width <= 900px');
  const tablet = new MediaQuery('width <= 1150px');
  const landscape = new MediaQuery('orientation: landscape');

  const loadGuide = $derived(workbench.guide && GUIDES[workbench.guide.kind]);
  const layout = $derived(
    arrange({
      screen: phone.current ? 'phone' : tablet.current || workbench.embedded ? 'tablet' : 'desktop',
      isLandscape: landscape.current,
      isPresenting: appearance.presenter,
      isGuided: loadGuide !== undefined,
      width: innerWidth,
    }),
  );

  const place = inAddress('simulate', {
    pane: v.fallback(v.picklist(['diagram', 'cluster', 'state']), 'diagram'),
  });
  const tabs = $derived(Object.fromEntries(layout.tabs.map((pane) => [pane, text.panes[pane]])));
  const tab = $derived(layout.tabs.includes(place.current.pane) ? place.current.pane : 'state');

  /** On a phone it makes way for the diagram once the run is under way. A guide tells its own story. */
  const purpose = $derived(
    loadGuide || (phone.current && frame.step > 0) ? undefined : purposeOf(workbench.run),
  );
  let menu = $state.raw<OpenMenu>();

  $effect(() => {
    if (loadGuide && !workbench.embedded) newcomer.endWelcome();
  });

  function openNode(id: string, anchor: Element): void {
    simulator.pause();
    menu = { id, anchor: anchor.getBoundingClientRect() };
    void simulator.select({ node: id });
  }
</script>

{#snippet newRequest()}
  <button class="new" onclick={() => (dialog.shown = 'editor')}>
    <Icon name="plus" />
    {text.newRequest}
  </button>
{/snippet}

{#snippet guide(at: typeof layout.guide)}
  {#if loadGuide && layout.guide === at}
    <div class={['guide', at, { alone: at === 'left' && layout.tabs.length > 0 }]}>
      {#key loadGuide}
        <Lazy load={loadGuide}>
          {#snippet children(Guide)}<Guide {workbench} />{/snippet}
        </Lazy>
      {/key}
    </div>
  {/if}
{/snippet}

{#snippet diagram()}
  {#if purpose}<p class="purpose">{purpose}</p>{/if}
  {#if frame.verdict.failure ?? workbench.run?.program}
    <Lazy load={() => import('../your-code/FailureBar.svelte')}>
      {#snippet children(FailureBar)}<FailureBar {workbench} {frame} />{/snippet}
    </Lazy>
  {/if}
  <div class="diagram">
    <Sequence {simulator} onnode={(lane, anchor) => openNode(lane.id, anchor)} />
    {#if frame.step === 0 && !loadGuide && !simulator.display.machines}<Welcome {workbench} {frame} />{/if}
  </div>
{/snippet}

{#snippet cluster(room: Room | undefined)}
  <div class="side">
    <Cluster {simulator} {frame} {room} onnode={openNode} />
    <Requests {simulator} {frame} />
    {#if layout.tabs.length === 0}{@render newRequest()}{/if}
    <Guarantees {simulator} {frame} />
    {#if frame.faults.length > 0}
      <Lazy load={() => import('../inspector/Faults.svelte')}>
        {#snippet children(Faults)}<Faults {simulator} {frame} />{/snippet}
      </Lazy>
    {/if}
  </div>
{/snippet}

{#snippet statePanels()}
  <div class="side"><StatePanels {simulator} {frame} /></div>
{/snippet}

{#snippet tabbed(room?: Room)}
  <div class="tabbed">
    <Lazy load={() => import('../ui/Tabs.svelte')}>
      {#snippet children(Tabs)}<Tabs
          label={text.panesLabel}
          names={tabs}
          bind:chosen={() => tab, (pane) => place.replace({ pane })}
          action={newRequest}
        >
          {#snippet children(shown)}
            {#if shown === 'diagram'}{@render diagram()}
            {:else if shown === 'cluster'}{@render cluster(room)}
            {:else}{@render statePanels()}{/if}
          {/snippet}
        </Tabs>{/snippet}
    </Lazy>
  </div>
{/snippet}

{#snippet left(room: Room)}
  {@render guide('left')}
  {#if layout.tabs.length === 0}{@render cluster(room)}{/if}
{/snippet}

{#snippet right(room: Room)}
  {@render guide('right')}
  {#if layout.tabs.length === 0}{@render statePanels()}{:else}{@render tabbed(room)}{/if}
{/snippet}

<div class="simulate">
  {#key layout.name}
    <Columns
      name={layout.name}
      left={layout.left && { ...layout.left, content: left, name: text.columns.left }}
      right={layout.right && { ...layout.right, content: right, name: text.columns.right }}
    >
      <Departures {simulator} {frame} />
      {@render guide('top')}
      {#if layout.tabs.includes('diagram')}{@render tabbed()}{:else}{@render diagram()}{/if}
      <Narration {simulator} {frame} />
    </Columns>
  {/key}
  <Transport {simulator} {frame} />
</div>
<LazyNodeMenu {simulator} {frame} bind:menu />

<style>
  .simulate {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
  }
  .side,
  .guide {
    position: relative;
    overflow: hidden auto;
    background: var(--panel);
    scrollbar-width: thin;
  }
  .side {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.55rem;
    padding: 0.55rem 0.75rem;
    contain: strict;
  }
  .guide {
    max-height: 74%;
    padding: 0.75rem 0.85rem;
    border-bottom: 1px solid var(--line);
  }
  .guide.right {
    max-height: 62%;
  }
  /* It gives way before the diagram does. */
  .guide.top {
    min-height: 2.5rem;
    max-height: 45%;
  }
  .guide.alone {
    flex: 1;
    max-height: none;
  }
  .tabbed {
    --tab-bar-padding: 0.2rem 0.6rem;
    display: grid;
    flex: 1 0 11.7rem;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    background: var(--panel);
  }
  :global([data-cramped]) .tabbed {
    flex-basis: 15rem;
  }
  .tabbed :global(.tab-panel:not([hidden])) {
    display: flex;
    flex-direction: column;
  }
  .tabbed :global([role='tab']) {
    flex: 1;
    min-height: 1.75rem;
    padding: 0 0.3rem;
  }
  .new {
    min-height: 1.75rem;
    border-color: var(--accent);
    color: var(--accent);
  }
  .tabbed .new {
    flex: none;
    padding: 0 0.4rem;
    font-size: 0.75rem;
  }
  .purpose {
    padding: 0.35rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--page);
  }
  .diagram {
    position: relative;
    flex: 1;
    min-height: 0;
    background: var(--page);
  }
</style>
