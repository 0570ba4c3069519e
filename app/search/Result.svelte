<!-- @component How the latest search is going, or how it ended. -->
<script lang="ts">
  import type { Workbench } from '../frame/workbench.svelte.ts';
  import { reference } from '../i18n/reference.svelte.ts';
  import { decimal } from '../ui/numbers.ts';
  import Notice from '../ui/Notice.svelte';
  import { explainProblem } from '../ui/problem.ts';
  import Cases from './Cases.svelte';
  import Counterexample from './Counterexample.svelte';
  import { latestSearch, type Bug } from './life.ts';
  import { exploredStatus, sampledStatus, type Status } from './status.ts';
  import { switchNames } from './switch-names.ts';
  import { text } from './text/index.ts';

  const { workbench }: { workbench: Workbench } = $props();

  const running = $derived(latestSearch.snapshot.matches('running'));
  const { switches, sampled, explored, problem, crash } = $derived(latestSearch.snapshot.context);
  const shrunk = $derived(sampled?.findings.counterexample);
  const bug = $derived.by((): Bug | undefined => {
    const { counterexample, violations = [] } = explored ?? {};
    return counterexample ? { scenario: counterexample, violations } : shrunk;
  });
  const status = $derived.by((): Status => {
    if (problem) return { tone: 'bad', lead: text.refused, rest: explainProblem(problem) };
    if (crash !== undefined) return { tone: 'bad', lead: text.crashed, rest: crash };
    if (sampled) return sampledStatus(sampled, running);
    if (explored) return exploredStatus(explored, running);
    return running ? { tone: 'info', lead: text.searching } : { tone: 'warn', lead: text.cancelled };
  });
</script>

{#if switches}
  <div class="result stack">
    <Notice tone={status.tone}><strong>{status.lead}</strong> {status.rest}</Notice>
    {#if running && sampled}
      {const { plan, findings } = $derived(sampled)}
      <progress aria-label={text.progress} max={plan.runs} value={findings.runs}></progress>
      <p class="counts">{text.runsSoFar(decimal(findings.runs), decimal(plan.runs))}</p>
    {:else if running}
      <progress aria-label={text.progress}></progress>
      {#if explored}<p class="counts">{text.statesSoFar(explored, decimal)}</p>{/if}
    {/if}
    {#if bug}<Counterexample {bug} {workbench} />{/if}
    {#if sampled && sampled.findings.runs > 0}<Cases findings={sampled.findings} />{/if}
    {#if explored}
      <h3 class="heading">{text.bounds}</h3>
      <p>{text.within(explored.bounds)} {text.simplified}</p>
    {/if}
    {#if !problem}<p class="muted">
        {text.searched(reference.guide.protocol(switches.protocol).name, switchNames(switches).optimizations)}
        {text.off(switchNames(switches).off)}
      </p>{/if}
  </div>
{:else}
  <p class="muted">{text.invitation}</p>
{/if}

<style>
  .result,
  p {
    max-width: 52rem;
  }
  .result :global(h3) {
    margin-top: 0.5rem;
  }
  .counts {
    font-variant-numeric: tabular-nums;
  }
</style>
