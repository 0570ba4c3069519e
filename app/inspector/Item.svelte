<!-- @component The rows of one item: its key and what the protocol keeps with it, then its values. -->
<script lang="ts">
  import type { ItemView } from '../simulator/index.ts';
  import Attributes from './Attributes.svelte';
  import { text } from './text/index.ts';

  interface Props {
    item: ItemView;
    /** Of the protocol's own columns. */
    headings: readonly string[];
    /** Another table has an item of the same key. */
    withTable: boolean;
    lit: boolean;
    expanded: boolean;
    onclick: () => void;
  }
  const { item, headings, withTable, lit, expanded, onclick }: Props = $props();

  const { attributes, bookkeeping, pending, preparedBy, changed: flash } = $derived(item);
  const SHOWN = 2;
  const cells = $derived(headings.map((name) => item.cells.find(({ heading }) => heading === name)));
</script>

<tbody class={{ lit }}>
  <tr class="top">
    <td class="name">
      <button class="cell" title="{item.table} {item.key}" aria-expanded={expanded} {onclick}>
        <span class="key">
          {item.key}
          {#if withTable}<span class="muted">{item.table}</span>{/if}
        </span>
      </button>
    </td>
    {#each cells as cell, index (`${index} ${cell?.text}`)}
      <td class={['own', { flash }]} title={cell?.isExact ? text.exactStamp : undefined}>{cell?.text}</td>
    {/each}
    {#key preparedBy.join()}
      <td class={{ flash }}>
        {#each preparedBy as request, index (index)}<span class="badge">{request}</span>{:else}–{/each}
      </td>
    {/key}
  </tr>
  <tr>
    <td class="values" colspan={headings.length + 2}>
      {#key JSON.stringify(attributes)}
        <p class={{ flash }}>
          {#if attributes}<Attributes {attributes} most={expanded ? Infinity : SHOWN} />{:else}
            <i class="muted">{preparedBy.length > 0 ? text.placeholder : text.absent}</i>
          {/if}
        </p>
      {/key}
      {#if bookkeeping.length > 0}<p class="muted"><Attributes attributes={bookkeeping} /></p>{/if}
      {#each pending as change, index (index)}
        <p class="pending">
          <span class="warn">{text.ifCommits(change.request)}</span>
          {#if !change.attributes}<i>{text.deleted}</i>{:else}
            {#if !attributes}<i>{text.created}</i>{/if}
            <Attributes attributes={change.attributes} most={expanded ? Infinity : SHOWN} future />
          {/if}
        </p>
      {/each}
      {#if expanded}<p class="muted">{item.table} · {item.key} · LSN {item.version}</p>{/if}
    </td>
  </tr>
</tbody>

<style>
  tbody .top td {
    border-bottom: none;
  }
  .name {
    width: 100%;
    max-width: 0;
  }
  button {
    max-width: 100%;
  }
  .key {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .key span {
    font-weight: 400;
  }
  .own {
    white-space: nowrap;
  }
  .values {
    padding-bottom: 0.15rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
  }
  .pending {
    padding-left: 0.4rem;
    box-shadow: inset 2px 0 var(--held);
  }
</style>
