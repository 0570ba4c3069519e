<!-- @component A run that goes wrong: what breaks, the steps that lead there, and ways to open or keep it. -->
<script lang="ts" module>
  /** Opening a run again must not list it again among the recent ones. */
  const kept = new WeakSet<Bug['scenario']>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { saveScenario } from '../frame/saving.ts';
  import type { Workbench } from '../frame/workbench.svelte.ts';
  import { language } from '../i18n/language.svelte.ts';
  import Cycle from '../inspector/Cycle.svelte';
  import { text as inspector } from '../inspector/text/index.ts';
  import Notice from '../ui/Notice.svelte';
  import { report } from '../ui/report.ts';
  import { reveal } from '../ui/reveal.ts';
  import { choices } from './choices.svelte.ts';
  import type { Bug } from './life.ts';
  import { tell, type Story } from './story.ts';
  import { switchNames } from './switch-names.ts';
  import { text } from './text/index.ts';

  const { bug, workbench }: { bug: Bug; workbench: Workbench } = $props();

  const title = $derived(text.title(switchNames(bug.scenario).off));
  const telling = $derived.by(() => {
    const told = [bug, title, language.current] as const;
    return untrack(() => tell(...told));
  });

  async function open({ file }: Story, step = 0): Promise<void> {
    const keep = !kept.has(bug.scenario);
    kept.add(bug.scenario);
    const isOpen = await report(workbench.open({ text: file }, { step, keep }));
    if (isOpen && workbench.simulator.frame) choices.leaveBe(workbench.simulator.frame.settings);
  }
</script>

{#await telling}
  <progress aria-label={text.progress}></progress>
{:then story}
  {#if bug.loss}
    <p class="card violation"><strong class="bad">{text.moneyIsLost}</strong> {text.loss(bug.loss)}</p>
  {/if}
  {#each story.violations as { guarantee, name, sentence, cycle } (guarantee)}
    <div class="card violation">
      <p><strong class="bad">{text.broken(name)}</strong> {sentence}</p>
      {#if cycle.length > 0}<div class="cycle"><Cycle {cycle} label={inspector.cycle} /></div>{/if}
    </div>
  {/each}
  <div class="row" {@attach reveal}>
    <button class="primary" onclick={() => open(story)}>{text.stepThrough}</button>
    <button onclick={() => open(story, story.violations[0]?.step)}>{text.goToViolation}</button>
    <button onclick={() => saveScenario(title, story.file)}>{text.save}</button>
  </div>
  <h3 class="heading">{text.story}</h3>
  <ol class="plain" aria-label={text.story}>
    {#each story.turns as { step, sentence, kind }, index (index)}
      <li>
        <button class="link" onclick={() => open(story, step)}>{text.step(step)}</button>
        <p>
          {#if kind !== 'plain'}<span class="badge {kind}">{text.turns[kind]}</span>{/if}
          {sentence}
        </p>
      </li>
    {/each}
  </ol>
{:catch error}
  <Notice tone="bad">{text.crashed} {(error as Error).message}</Notice>
{/await}

<style>
  .card {
    border-color: var(--bad);
    overflow-wrap: anywhere;
  }
  .violation {
    background: var(--bad-soft);
  }
  .badge.violation {
    color: var(--bad);
  }
  .cycle {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 1.2rem;
  }
  .cycle :global(ol) {
    flex: 1 1 16rem;
  }
  .row {
    scroll-margin: 1rem;
  }
  li {
    display: grid;
    grid-template-columns: 4.6rem minmax(0, 1fr);
    align-items: baseline;
    justify-items: start;
    overflow-wrap: anywhere;
  }
</style>
