<!-- @component Above the diagram of a program's failure: what the check found, and the way back to the code. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Workbench } from '../frame/workbench.svelte.ts';
  import type { Frame } from '../simulator/index.ts';
  import Icon from '../ui/Icon.svelte';
  import { address, openPrograms } from './open-program.svelte.ts';
  import { PROGRAM_IDS } from './programs.ts';
  import { findingOf, patternOf } from './story.ts';
  import { text, wordsOf } from './text/index.ts';

  const { workbench, frame }: { workbench: Workbench; frame: Frame } = $props();

  const narrow = new MediaQuery('width <= 900px');
  const id = $derived(PROGRAM_IDS.find((other) => other === workbench.run?.program) ?? 'own');
  const { opened } = $derived(openPrograms(workbench.embedded)[id]);
  /** A reload forgets it, and it says nothing of a run that has been changed. */
  const bug = $derived(opened?.run === workbench.run?.id && frame.verdict.failure ? opened?.bug : undefined);

  function goBack(): void {
    address.replace({ program: id });
    workbench.view = 'code';
  }

  /** What had the focus has gone with the code. */
  function takeLostFocus(element: HTMLElement): void {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  }
</script>

<section aria-label={text.result} tabindex="-1" {@attach takeLostFocus}>
  <button class="small" aria-label={text.backToCode} onclick={goBack}>
    <Icon name="left" />{narrow.current ? text.code : text.backToCode}
  </button>
  <p>
    {#if bug}
      <strong class="bad">{text.headlines[bug.kind](bug.actor)}</strong>
      {patternOf(bug) ?? findingOf(bug)}
    {:else}
      {text.cameFrom(wordsOf(id).title)}
    {/if}
  </p>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.35rem 0.7rem;
    border-bottom: 1px solid var(--line);
    outline: none;
    background: var(--page);
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  @media (width <= 900px) {
    section {
      gap: 0.5rem;
      font-size: 0.75rem;
      line-height: 1.3;
    }
  }
</style>
