<!-- @component Run and Stop, a check's options, and the ways to keep or replace the code. -->
<script lang="ts">
  import LinkFields from '../frame/LinkFields.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/download.ts';
  import Icon from '../ui/Icon.svelte';
  import Menu from '../ui/Menu.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import { linkOf, openFile } from './arriving.ts';
  import { fileNameOf } from './file-name.ts';
  import type { OpenProgram } from './open-program.svelte.ts';
  import Options from './Options.svelte';
  import { isChallenge, originalOf, type Draft } from './programs.ts';
  import { text } from './text/index.ts';

  interface Props {
    program: OpenProgram;
    showsJudge: boolean;
    onrun: () => void;
  }
  let { program, showsJudge = $bindable(), onrun }: Props = $props();

  const LONGEST_NOTE = 60;
  let showsOptions = $state(false);
  let isSharing = $state(false);
  let fileInput: HTMLInputElement;
  let runButton: HTMLButtonElement;

  export function focus(): void {
    runButton.focus({ preventScroll: true });
  }

  /** One button does both, so that the focus stays on it. The second click of a double click does nothing. */
  function press({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (program.isBusy) program.stop();
    else onrun();
  }

  function save(): void {
    const { source } = program.draft;
    download(fileNameOf(program.id, source), new Blob([source], { type: 'text/plain' }));
  }

  function openChosen(): void {
    const file = fileInput.files?.[0];
    if (file) void openFile(program, file);
    fileInput.value = '';
  }

  /** Drafts begin alike, so each is shown by its first line that the text on show lacks. */
  function noteOf({ source }: Draft): string | undefined {
    const shown = new Set(program.draft.source.split('\n'));
    const line = source.split('\n').find((other) => !shown.has(other));
    return line?.trim().slice(0, LONGEST_NOTE);
  }
</script>

<div class="row">
  <button
    class={['go', { primary: !program.isBusy }]}
    aria-keyshortcuts="Control+Enter Meta+Enter"
    onclick={press}
    bind:this={runButton}
  >
    <Icon name={program.isBusy ? 'close' : 'step'} />
    {program.isBusy ? text.stop : text.run}
  </button>
  {#if isChallenge(program.id)}
    <button aria-pressed={showsJudge} onclick={() => (showsJudge = !showsJudge)}>{text.showJudge}</button>
  {:else}
    <button aria-expanded={showsOptions} onclick={() => (showsOptions = !showsOptions)}>
      {text.options}
    </button>
  {/if}
  <span class="gap"></span>
  <Menu label={text.file}>
    <MenuItem label={text.share} onclick={() => (isSharing = true)} />
    <MenuItem label={text.save} onclick={save} />
    <MenuItem label={text.open} onclick={() => fileInput.click()} />
    <MenuItem label={text.startOver} onclick={() => program.replace(originalOf(program.id))} />
    {#each program.otherDrafts() as draft, index (index)}
      {#if index === 0}<p class="heading">{text.otherDrafts}</p>{/if}
      <MenuItem
        label={text.draft(draft.source.trimEnd().split('\n').length)}
        note={noteOf(draft)}
        onclick={() => program.replace(draft)}
      />
    {/each}
  </Menu>
  <input type="file" hidden accept=".js,.mjs,.ts,.mts" bind:this={fileInput} onchange={openChosen} />
</div>
{#if showsOptions}<Options {program} />{/if}
{#if isSharing}
  <Dialog title={text.share} onclose={() => (isSharing = false)}>
    <div class="stack">
      <p>{text.shareAbout}</p>
      <LinkFields link={linkOf(program)} canEmbed={false} />
    </div>
    {#snippet footer()}<button onclick={save}>{text.save}</button>{/snippet}
  </Dialog>
{/if}

<style>
  .go {
    min-width: 6rem;
  }
  .gap {
    flex: 1;
    margin-left: -0.5rem;
  }
</style>
