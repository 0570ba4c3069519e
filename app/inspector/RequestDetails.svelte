<script lang="ts">
  import type { RequestView, Simulator } from '../simulator/index.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { decimal } from '../ui/numbers.ts';
  import RequestTag from './RequestTag.svelte';
  import { text } from './text/index.ts';

  const { simulator, request }: { simulator: Simulator; request: RequestView } = $props();

  const { capacity, error, refusal } = $derived(request);
  const documents = $derived([
    { title: text.request, value: request.input },
    { title: text.response, value: error ?? request.output },
  ]);
  let showingJson = $state(false);
</script>

<div class="details">
  {#if refusal}
    {const { step, rival } = $derived(refusal)}
    <p><button class="link" onclick={() => simulator.seek(step)}>{text.refusedAt(decimal(step))}</button></p>
    {#if rival}
      <p>
        <button class="link" onclick={() => simulator.select({ request: rival })}>
          {text.rival}
          <RequestTag id={rival} />
        </button>
      </p>
    {/if}
  {/if}
  <p>{text.messageCount(request.messages, decimal(request.messages))}</p>
  {#if capacity}<p>{text.capacity(decimal(capacity.read), decimal(capacity.write))}</p>{/if}
  {#if error}<p class="bad">{error.name}</p>
    <p class="muted" lang="en">{error.message}</p>{/if}
  <button class="link" onclick={() => (showingJson = true)}>{text.showJson}</button>
</div>
{#if showingJson}
  <Dialog title="{request.id} · {request.operation}" width={60} onclose={() => (showingJson = false)}>
    <div class="documents">
      {#each documents as { title, value } (title)}
        <div class="stack">
          <h3 class="heading">{title}</h3>
          <textarea
            readonly
            rows="24"
            aria-label={title}
            value={value === undefined ? text.noResponse : JSON.stringify(value, null, 2)}></textarea>
        </div>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .details {
    padding: 0 0.5rem 0.25rem;
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
  .documents {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 1rem;
  }
</style>
