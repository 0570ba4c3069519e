<!-- @component The messages in flight, as a list that offers the same faults as their arrows. -->
<script lang="ts">
  import { colourOfMessage } from '../../engine/present/diagram/colours.ts';
  import { nameOf, partyOf } from '../cluster/parties.ts';
  import type { Frame, MessageView, Simulator } from '../simulator/index.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Panel from '../ui/Panel.svelte';
  import MoreRows from './MoreRows.svelte';
  import { text } from './text/index.ts';

  const { simulator, frame }: { simulator: Simulator; frame: Frame } = $props();

  let menu = $state.raw<{ id: number; anchor: Element }>();
  const chosen = $derived(frame.messages.rows.find(({ id }) => id === menu?.id));

  function open(message: MessageView, anchor: Element): void {
    const { id, step, request } = message;
    simulator.pause();
    void simulator.select({ message: { id, step }, request });
    menu = { id, anchor };
  }

  function route({ from, to, actor }: MessageView): string {
    const parties = [from, to].map((node) => partyOf(frame, node));
    const cluster = frame.sheet.lanes.find(({ kind }) => kind === 'cluster')?.name;
    const named = (id: string) => (id === 'client' ? actor : cluster) ?? nameOf(frame, id);
    return (parties[0] === parties[1] ? [from, to] : parties).map(named).join(' → ');
  }
</script>

<Panel title={text.inFlight}>
  <ul class="plain">
    {#each frame.messages.rows as message (message.id)}
      <li class={{ lit: simulator.selection.message?.id === message.id }}>
        <button
          class="quiet"
          aria-haspopup="dialog"
          title={message.label}
          onclick={({ currentTarget }) => open(message, currentTarget)}
        >
          <strong style:color="var(--{colourOfMessage(message, frame.sheet)})">{message.label}</strong>
          <span class="route">{route(message)}</span>
        </button>
      </li>
    {:else}
      <li class="muted">{text.noMessages}</li>
    {/each}
  </ul>
  <MoreRows {simulator} name="messages" list={frame.messages} />
</Panel>
{#if menu && chosen}
  {const { anchor } = $derived(menu)}
  {const message = $derived({ ...chosen, caption: chosen.label, route: route(chosen), flying: true })}
  <Lazy load={() => import('../sequence/MessageMenu.svelte')}>
    {#snippet children(MessageMenu)}
      <MessageMenu {simulator} {message} {anchor} onclose={() => (menu = undefined)} />
    {/snippet}
  </Lazy>
{/if}

<style>
  ul:has(button) {
    margin: 0 -0.3rem;
  }
  button {
    flex-wrap: wrap;
    row-gap: 0;
    justify-content: space-between;
    width: 100%;
    min-height: 1.5rem;
    padding: 0 0.25rem;
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }
  strong {
    overflow: hidden;
    font-weight: 550;
    text-overflow: ellipsis;
  }
  .route {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
  }
</style>
