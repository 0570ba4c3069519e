<!-- @component The "Find a bug" view: what to switch off, how to search, and what was found. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { beyondExploration, idleSafeguards } from '../../engine/search/idle-safeguards.ts';
  import { usualGoal } from '../../engine/search/random/index.ts';
  import { titleOf } from '../frame/titles.svelte.ts';
  import type { Workbench } from '../frame/workbench.svelte.ts';
  import { inPageLanguage } from '../i18n/reasons.ts';
  import Notice from '../ui/Notice.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { reveal } from '../ui/reveal.ts';
  import { text as uiText } from '../ui/text/index.ts';
  import { choices } from './choices.svelte.ts';
  import { latestSearch } from './life.ts';
  import Method from './Method.svelte';
  import Result from './Result.svelte';
  import Switches from './Switches.svelte';
  import { switchNames } from './switch-names.ts';
  import { text } from './text/index.ts';

  const { workbench }: { workbench: Workbench } = $props();
  const formId = $props.id();

  const simulator = $derived(workbench.simulator);
  const run = $derived(workbench.run);
  const protocol = $derived(
    choices.offer?.protocols.find(({ id }) => id === choices.switches.protocol) ?? simulator.frame?.protocol,
  );
  const isRandom = $derived(choices.current.method === 'random');
  const randomOptimizations = $derived(isRandom && choices.current.randomOptimizations);
  const idle = $derived(
    idleSafeguards(protocol?.optimizations ?? [], { switches: choices.switches, randomOptimizations }),
  );
  const isGenerated = $derived(isRandom && choices.current.workload === 'generated');
  const goal = $derived(
    choices.goal ?? (isGenerated ? usualGoal(protocol?.presets, choices.switches) : undefined) ?? 'any',
  );
  const running = $derived(latestSearch.snapshot.matches('running'));
  const switchesKey = $derived(JSON.stringify(choices.switches));
  let result = $state<HTMLElement>();

  $effect.pre(() => {
    if (run && switchesKey) untrack(() => simulator.frame && choices.follow(simulator.frame.settings));
  });

  $effect.pre(() => {
    const { isDue } = choices;
    if (run && switchesKey)
      untrack(() => void prepare(isDue).catch(() => notices.show('bad', uiText.loadFailed)));
  });

  async function prepare(thenStart: boolean): Promise<void> {
    if (simulator.frame) await choices.fitTo(await simulator.save(), simulator.frame.settings);
    if (thenStart && choices.isDue) await start();
  }

  async function start(): Promise<void> {
    const { switches, bounds, current } = choices;
    const random = {
      runs: current.runs,
      seed: current.seed,
      randomOptimizations,
      guarantee: goal === 'any' ? undefined : goal,
    };
    choices.noteStart();
    if (result) reveal(result);
    const file = await simulator.save();
    const request = isRandom
      ? { switches, ...random, file: isGenerated ? undefined : file }
      : bounds && { switches, bounds, file };
    latestSearch.send({ type: 'CANCEL' });
    if (request) latestSearch.send({ type: 'START', request });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!running) void start();
  }

  /**
   * One button both starts and cancels, so that the focus stays on it. While it cancels it is not the form's submit
   * button, which Enter in any field would press. The second click of a double click does nothing.
   */
  function press(event: MouseEvent): void {
    const isRepeat = event.detail > 1;
    if (running || isRepeat) event.preventDefault();
    if (!running || isRepeat) return;
    latestSearch.send({ type: 'CANCEL' });
    choices.change({ started: false });
  }
</script>

{#if protocol && run}
  <div class="search">
    <section class="switches stack" aria-label={text.switches}>
      <h2>{text.switches}</h2>
      <Switches {protocol} />
    </section>
    <div class="work">
      <form id={formId} class="stack" aria-label={text.how} onsubmit={submit}>
        <h2>{text.how}</h2>
        <Method
          current={titleOf(run)}
          {goal}
          guarantees={simulator.frame?.verdict.guarantees ?? []}
          hasOptimizations={protocol.optimizations.length > 0}
        />
        {#each idle as { id, guarded } (id)}
          <Notice tone="warn">{text.idle(id, guarded)}</Notice>
        {/each}
        {#each isRandom ? [] : beyondExploration(protocol.safeguards, choices.switches) as why, index (index)}
          <Notice tone="warn">{inPageLanguage(why)}</Notice>
        {/each}
        {#if !isGenerated && choices.offer?.rejected}
          <Notice tone="warn">{text.rejected(choices.offer.rejected)}</Notice>
        {/if}
      </form>
      <div class="go">
        <button
          class={{ primary: !running }}
          type={running ? 'button' : 'submit'}
          form={formId}
          disabled={!isRandom && !choices.bounds}
          onclick={press}
        >
          {running ? text.cancel : text.start}
        </button>
        <p class={choices.switches.disabledSafeguards.length > 0 ? 'warn' : 'muted'}>
          {text.off(switchNames(choices.switches).off)}
        </p>
      </div>
      <section class="result stack" aria-label={text.result} bind:this={result}>
        <h2>{text.result}</h2>
        <Result {workbench} />
      </section>
    </div>
  </div>
{/if}

<style>
  h2 {
    font-size: 0.9375rem;
    font-weight: 650;
  }
  .switches,
  form,
  .go,
  .result {
    padding: 0.8rem 1.1rem;
  }
  .switches {
    background: var(--panel);
  }
  .switches :global(small) {
    display: block;
  }
  .go {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    border-bottom: 1px solid var(--line);
    background: var(--page);
  }
  .go button {
    flex: none;
    min-width: 8.5rem;
    min-height: 2.3rem;
  }
  @media (width > 900px) {
    .search {
      display: grid;
      grid-template-columns: minmax(22rem, 30rem) minmax(30rem, 1fr);
      height: 100%;
    }
    .switches,
    .work {
      position: relative;
      overflow: auto;
    }
    .switches {
      border-right: 1px solid var(--line);
    }
    .go {
      padding-top: 0;
    }
  }
  /* The button stays within reach while the long list of safeguards is in view. */
  @media (width <= 900px) {
    .work {
      display: contents;
    }
    .go {
      position: sticky;
      bottom: 0;
      padding-block: 0.5rem;
      border-top: 1px solid var(--line);
    }
    .result {
      min-height: 70dvh;
    }
    .search :global(:is(input, summary)) {
      scroll-margin-bottom: 6rem;
    }
  }
</style>
