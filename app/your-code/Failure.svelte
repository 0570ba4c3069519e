<!-- @component A run that failed: what was thrown, the calls that led there, and the way into Simulate. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FoundBug } from '../../engine/worker/sandbox/api.ts';
  import type { Workbench } from '../frame/workbench.svelte.ts';
  import CopyField from '../ui/CopyField.svelte';
  import { requestColour } from '../ui/request-colour.ts';
  import type { OpenProgram } from './open-program.svelte.ts';
  import { fileNameOf } from './file-name.ts';
  import { isChallenge } from './programs.ts';
  import { answerOf, describePattern, faultOf, findingOf, targetsOf } from './story.ts';
  import { text } from './text/index.ts';
  import { openFailure } from './to-simulate.ts';

  interface Props {
    bug: FoundBug;
    program: OpenProgram;
    workbench: Workbench;
    /** Shows the line of the code that threw. */
    place: Snippet;
  }
  const { bug, program, workbench, place }: Props = $props();

  const open = (request?: string) => openFailure(workbench, program, bug, request);
</script>

<div class="card failure" role="alert">
  <p><strong class="bad">{text.headlines[bug.kind](bug.actor)}</strong> {@render place()}</p>
  {#if bug.thrown}<pre>{bug.thrown}</pre>{/if}
  {#if bug.pattern}<p>{describePattern(bug.pattern)}</p>{/if}
</div>
<div class="row">
  <button class="primary" onclick={() => open()}>{text.openRun}</button>
  <p class="muted found">{findingOf(bug)}</p>
</div>
<ol class="plain" aria-label={text.story}>
  {#each bug.story as { line, skipped }, index (index)}
    {const fault = $derived(faultOf(line))}
    {#if skipped > 0}<li><p class="muted skipped">{text.skipped(skipped)}</p></li>{/if}
    <li>
      <strong style:color={requestColour(`${line.actor}-1`)}>{line.actor}</strong>
      <div>
        {#if line.kind === 'call'}
          {const targets = $derived(targetsOf(line))}
          <button class="link" title={text.showCall} onclick={() => open(line.request)}>
            {line.operation}
          </button>
          {#each targets as target, rank (rank)}<code class={{ part: targets.length > 1 }}>
              {target}
            </code>{/each}
          <code class={['answer', { bad: line.error }]}>→&nbsp;{answerOf(line)}</code>
          {#if line.overlaps.length > 0}<span class="muted">
              ({text.overlapping(line.overlaps.join(', '))})
            </span>{/if}
        {:else if 'value' in line}
          <span class="muted">{text.events[line.kind]}</span> <code>{line.value}</code>
        {/if}
        {#if fault}<p class="badge">{fault}</p>{/if}
      </div>
    </li>
  {/each}
</ol>
{#if !isChallenge(program.id)}
  <CopyField
    label={text.replay}
    value="txscope check {fileNameOf(
      program.id,
      program.check?.snapshot.context.job.source ?? '',
    )} --replay {bug.replay}"
  />
{/if}

<style>
  .failure {
    display: grid;
    gap: 0.2rem;
    padding-top: 0.3rem;
    border-color: var(--bad);
    background: var(--bad-soft);
  }
  pre {
    white-space: pre-wrap;
  }
  .found {
    flex: 1 1 10rem;
    font-size: 0.75rem;
  }
  ol {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    column-gap: 0.7rem;
    font-size: 0.75rem;
  }
  li {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    align-items: baseline;
    padding: 0.1rem 0;
    border-top: 1px solid var(--line);
  }
  .skipped {
    grid-column: 2;
  }
  .part {
    display: block;
  }
  li .link {
    margin-right: 0.2rem;
  }
  .answer {
    margin-left: 0.2rem;
    font-weight: 600;
  }
  .badge {
    width: fit-content;
    margin: 0.1rem 0;
  }
</style>
