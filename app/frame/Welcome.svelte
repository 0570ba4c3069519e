<!-- @component Lies on the empty diagram: what txscope is, what to do first, and for a newcomer, the first lesson. -->
<script lang="ts">
  import type { Frame } from '../simulator/index.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import { text as uiText } from '../ui/text/index.ts';
  import { dialog } from './dialogs.svelte.ts';
  import { newcomer } from './newcomer.svelte.ts';
  import { text } from './text/index.ts';
  import type { Workbench } from './workbench.svelte.ts';

  const { workbench, frame }: { workbench: Workbench; frame: Frame } = $props();

  const offersLesson = $derived(newcomer.is && !workbench.embedded);
  const isBlank = $derived(frame.atEnd && frame.requests.total === 0);

  async function beginFirstLesson(): Promise<void> {
    try {
      const [{ begin }, { BUILT_INS }] = await Promise.all([
        import('../lessons/opening.ts'),
        import('../lessons/library.ts'),
      ]);
      begin(workbench, BUILT_INS.find(({ kind }) => kind === 'lesson')?.source ?? '');
    } catch {
      notices.show('bad', uiText.loadFailed);
    }
  }
</script>

<div class="welcome card stack">
  {#if isBlank}
    <p><strong>{text.blank.title}</strong> {text.blank.next}</p>
    <div class="row">
      <button class="primary" onclick={() => (dialog.shown = 'editor')}>{text.blank.write}</button>
    </div>
  {:else}
    <p class="about">{text.about}</p>
    <p><strong>{text.hint.step}</strong> {text.hint.click}</p>
    {#if offersLesson}
      <div class="row">
        <button class="primary" onclick={beginFirstLesson}>{text.firstLesson}</button>
        <button class="quiet" onclick={() => newcomer.endWelcome()}>{text.notNow}</button>
      </div>
    {/if}
  {/if}
</div>

<style>
  .welcome {
    position: absolute;
    inset: 5.5rem 0.7rem 0.3rem;
    height: fit-content;
    max-height: calc(100% - 5.8rem);
    max-width: 29rem;
    margin: auto;
    padding: 0.9rem 1.2rem;
    overflow: auto;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    text-align: center;
    text-wrap: balance;
  }
  .about {
    font-size: 0.9375rem;
  }
  strong {
    display: block;
  }
  .row {
    justify-content: center;
    margin-top: 0.2rem;
  }
  @media (width <= 900px) {
    .welcome {
      padding: 0.6rem 0.7rem;
    }
    .about {
      font-size: inherit;
    }
  }
  @media (height <= 680px) {
    .welcome {
      top: 0.3rem;
      z-index: 3;
      max-height: calc(100% - 0.6rem);
    }
  }
</style>
