<!-- @component What the program behind a run found wrong. The guarantees know nothing of its intentions. -->
<script lang="ts">
  import type { Frame } from '../simulator/index.ts';
  import { reveal } from '../ui/reveal.ts';
  import StatusMark from '../ui/StatusMark.svelte';

  const { failure }: { failure: NonNullable<Frame['verdict']['failure']> } = $props();
</script>

<div class="card" {@attach reveal}>
  <p class="bad title">
    <StatusMark status="failed" />
    <strong>{failure.title}</strong>
  </p>
  {#if failure.message}<pre>{failure.message}</pre>{/if}
</div>

<style>
  .card {
    padding: 0.35rem 0.5rem;
    border-color: var(--bad);
    background: var(--bad-soft);
    font-size: 0.75rem;
    overflow-wrap: anywhere;
    scroll-margin: 2rem 0 7rem;
  }
  .title {
    display: flex;
    gap: 0.35rem;
  }
  pre {
    display: -webkit-box;
    margin: 0.15rem 0;
    overflow: hidden;
    font-size: inherit;
    white-space: pre-wrap;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 8;
    line-clamp: 8;
  }
</style>
