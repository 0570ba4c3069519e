<!-- @component Above the diagram of a program's failure: what went wrong, in which calls, and the way back to the code. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Workbench } from '../frame/workbench.svelte.ts';
  import type { Frame } from '../simulator/index.ts';
  import Icon from '../ui/Icon.svelte';
  import { requestColour } from '../ui/request-colour.ts';
  import { address } from './open-program.svelte.ts';
  import { PROGRAM_IDS, type ProgramId } from './programs.ts';
  import { describePattern } from './story.ts';
  import { text, wordsOf } from './text/index.ts';
  import { showCall } from './to-simulate.ts';

  const { workbench, frame }: { workbench: Workbench; frame: Frame } = $props();

  const narrow = new MediaQuery('width <= 900px');
  /** None for a run from a file or a link. */
  const program = $derived(PROGRAM_IDS.find((id) => id === workbench.run?.program));
  const { failure } = $derived(frame.verdict);

  function goBack(id: ProgramId): void {
    address.replace({ program: id });
    workbench.view = 'code';
  }

  /** What had the focus has gone with the code. */
  function takeLostFocus(element: HTMLElement): void {
    if (program && document.activeElement === document.body) element.focus({ preventScroll: true });
  }
</script>

<section aria-label={text.result} tabindex="-1" {@attach takeLostFocus}>
  {#if program}
    <button class="small back" aria-label={text.backToCode} onclick={() => goBack(program)}>
      <Icon name="left" />{narrow.current ? text.code : text.backToCode}
    </button>
  {/if}
  <p>
    {#if failure?.pattern}
      {describePattern(failure.pattern)}
      {#each new Set(failure.pattern.requests) as request (request)}
        <button
          class="link"
          style:color={requestColour(request)}
          title={text.showCall}
          onclick={() => showCall(workbench.simulator, request)}
        >
          {request}
        </button>
      {/each}
    {:else if failure}
      <strong class="bad">{failure.title}.</strong> {failure.message}
    {:else if program}
      {text.cameFrom(wordsOf(program).title)}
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
  .back {
    flex: none;
  }
  .link {
    min-height: 0;
    margin-right: 0.4rem;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }
  @media (width <= 900px) {
    section {
      gap: 0.5rem;
      font-size: 0.75rem;
      line-height: 1.3;
    }
  }
</style>
