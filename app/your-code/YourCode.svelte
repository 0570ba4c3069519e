<!-- @component The "Your code" view: the programs, the chosen one's text, and what its check found. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Workbench } from '../frame/workbench.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { reveal } from '../ui/reveal.ts';
  import About from './About.svelte';
  import { openFile, openLink } from './arriving.ts';
  import type { LineMark } from './marks.ts';
  import { address, openPrograms } from './open-program.svelte.ts';
  import ProgramList from './ProgramList.svelte';
  import { fixOf, isChallenge, judgeOf, linesAddedBy } from './programs.ts';
  import Result from './Result.svelte';
  import Source from './Source.svelte';
  import { text } from './text/index.ts';
  import { runAndOpen } from './to-simulate.ts';
  import Toolbar from './Toolbar.svelte';

  const { workbench }: { workbench: Workbench } = $props();
  const aboutId = $props.id();

  const programs = openPrograms(untrack(() => workbench.embedded));
  const id = $derived(address.current.program);
  const program = $derived(programs[id]);
  /** Another program starts at its own text. */
  let showsJudge = $derived(!id);
  let source = $state.raw<Source>();
  let toolbar = $state.raw<Toolbar>();
  let result = $state<HTMLElement>();

  const marks = $derived.by((): LineMark[] => {
    const line = program.isCheckCurrent ? program.check?.snapshot.context.conclusion?.line : undefined;
    if (line !== undefined) return [{ line, tone: 'bad' }];
    return program.showsFix ? linesAddedBy(id).map((added) => ({ line: added, tone: 'good' })) : [];
  });

  $effect(() => {
    const { draft } = address.current;
    if (draft === undefined) return;
    untrack(() => void openLink(program, draft));
    address.replace({ draft: undefined });
  });

  // On the way back from Simulate, what had the focus has gone, and a phone has the result below the code.
  onMount(() => {
    if (!program.check || !result) return;
    if (document.activeElement === document.body) toolbar?.focus();
    if (matchMedia('(width <= 900px)').matches) reveal(result);
  });

  async function showLine(line: number, takesFocus = true): Promise<void> {
    showsJudge = false;
    await tick();
    source?.showLine(line, takesFocus);
  }

  function run(): void {
    runAndOpen(workbench, program);
    if (result) reveal(result);
  }

  async function showFix(): Promise<void> {
    program.replace(fixOf(id));
    await showLine(linesAddedBy(id)[0] ?? 1, false);
    run();
  }

  function pressKey(event: KeyboardEvent): void {
    const isInDialog = event.target instanceof Element && event.target.closest('dialog');
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat && !isInDialog) run();
  }

  /** The frame opens a dropped file as a scenario, unless it has been taken here. */
  function dragOver(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || file.name.endsWith('.json')) return;
    event.preventDefault();
    void openFile(program, file);
  }
</script>

<svelte:window onkeydown={pressKey} />

<div class="your-code" role="presentation" ondragover={dragOver} ondrop={drop}>
  <ProgramList {programs} />
  {#key id}
    <div class="side">
      <section class="about stack" id={aboutId} aria-labelledby="{aboutId}-title">
        <About {program} titleId="{aboutId}-title" onfix={showFix} />
      </section>
      <section class="result stack" aria-label={text.result} bind:this={result}>
        <h2 class="heading">{text.result}</h2>
        <Result {program} {workbench} online={showLine} />
      </section>
    </div>
    <div class="work">
      <Toolbar bind:this={toolbar} {program} onrun={run} bind:showsJudge />
      {#if program.origin}
        <Notice
          tone={program.origin === 'link' ? 'warn' : 'info'}
          onclose={() => (program.origin = undefined)}
        >
          {program.origin === 'link' ? `${text.fromOutside} ${text.sandboxed}` : text.fromEditor}
        </Notice>
      {/if}
      {#if program.hasKeptEarlier}
        <Notice tone="good" onclose={() => (program.hasKeptEarlier = false)}>{text.earlierKept}</Notice>
      {/if}
      {#if !program.isStored}<Notice tone="warn">{text.notStored}</Notice>{/if}
      {#if showsJudge && isChallenge(id)}
        <Source label={text.judge} value={judgeOf(id)} describedBy={aboutId} />
      {:else}
        <Source
          bind:this={source}
          keptAs={id}
          label={text.code}
          value={program.draft.source}
          {marks}
          describedBy={aboutId}
          onchange={(written) => program.edit({ source: written })}
        />
      {/if}
    </div>
  {/key}
</div>

<style>
  .your-code {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .work {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    padding: 0.7rem 0.9rem;
  }
  .about,
  .result {
    padding: 0.8rem 1rem;
    overflow-wrap: anywhere;
  }
  .result {
    border-top: 1px solid var(--line);
  }
  @media (width > 900px) {
    .your-code {
      grid-template: 'list side' auto 'work side' minmax(0, 1fr) / minmax(0, 1fr) clamp(23rem, 33vw, 38rem);
      height: 100%;
    }
    .work {
      grid-area: work;
    }
    .side {
      position: relative;
      grid-area: side;
      overflow: auto;
      border-left: 1px solid var(--line);
    }
  }
  @media (width > 1200px) {
    .your-code {
      grid-template: 'list work side' minmax(0, 1fr) / 13.5rem minmax(0, 1fr) clamp(23rem, 33vw, 38rem);
    }
  }
  @media (width <= 900px) {
    .side {
      display: contents;
    }
    .about {
      padding-bottom: 0;
    }
    .work {
      height: max(19rem, 66dvh);
    }
    .result {
      order: 1;
      min-height: 45dvh;
    }
  }
</style>
