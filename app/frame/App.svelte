<script lang="ts">
  import { language } from '../i18n/language.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Notice from '../ui/Notice.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { appearance } from './appearance.svelte.ts';
  import { dialog, DIALOGS } from './dialogs.svelte.ts';
  import Header from './Header.svelte';
  import { pressKey } from './keys.ts';
  import { Navigation } from './navigation.svelte.ts';
  import { openFile, openServedRun } from './opening.ts';
  import Simulate from './Simulate.svelte';
  import { text } from './text/index.ts';
  import { VIEWS } from './views.ts';
  import { Workbench } from './workbench.svelte.ts';

  const workbench = new Workbench();
  const { simulator } = workbench;
  const view = $derived(VIEWS.find(({ id }) => id === workbench.view));

  /** The SDK endpoint adds this to the page that it serves. */
  let servedRun = $state(document.querySelector<HTMLMetaElement>('meta[name=txscope-run]')?.content);
  let dragging = $state(false);

  const navigation = new Navigation(workbench);
  void navigation.start();

  $effect(() => {
    const root = document.documentElement;
    root.lang = language.current;
    root.style.colorScheme = appearance.theme === 'system' ? '' : appearance.theme;
    root.toggleAttribute('data-presenter', appearance.presenter);
  });

  /** Views and dialogs that take files of their own get them first. */
  function offersFile(event: DragEvent): boolean {
    return !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
  }

  function dragOver(event: DragEvent): void {
    dragging = offersFile(event);
    if (dragging) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    dragging = false;
    const file = event.dataTransfer?.files[0];
    if (!file || !offersFile(event)) return;
    event.preventDefault();
    void openFile(workbench, file);
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Escape') notices.closeBad();
    if (!view) pressKey(event, simulator);
  }

  function acceptServedRun(): void {
    if (servedRun) void openServedRun(workbench, servedRun);
    servedRun = undefined;
  }
</script>

<svelte:window
  onkeydown={press}
  onpopstate={() => navigation.follow()}
  onpagehide={() => navigation.suspend()}
  ondragover={dragOver}
  ondragleave={() => (dragging = false)}
  ondrop={drop}
/>
<svelte:document onvisibilitychange={() => navigation.suspend()} />

<div class="app">
  <Header {workbench} />
  <main>
    <div class="notices stack">
      {#if servedRun}
        <Notice onclose={() => (servedRun = undefined)}>
          {text.served}
          <button class="link" onclick={acceptServedRun}>{text.openServed}</button>
        </Notice>
      {/if}
      {#each notices.shown as notice (notice)}
        <Notice tone={notice.tone} onclose={() => notices.close(notice)}>{notice.message}</Notice>
      {/each}
    </div>
    {#if view}
      <div class="view">
        {#key view}
          <Lazy load={view.load}>
            {#snippet children(View)}<View {workbench} />{/snippet}
          </Lazy>
        {/key}
      </div>
    {:else if simulator.frame}
      <Simulate {workbench} frame={simulator.frame} />
    {:else}
      <p class="starting muted" role="status">{text.starting}</p>
    {/if}
    {#if dialog.shown}
      {#key dialog.shown}
        <Lazy load={DIALOGS[dialog.shown]}>
          {#snippet children(Shown)}<Shown
              {simulator}
              {workbench}
              onclose={() => (dialog.shown = undefined)}
            />{/snippet}
        </Lazy>
      {/key}
    {/if}
    {#if dragging}<p class="drop">{text.dropHere}</p>{/if}
  </main>
</div>

<style>
  .app,
  main {
    display: flex;
    flex-direction: column;
  }
  .app {
    height: 100dvh;
    min-height: 20rem;
  }
  main,
  .view {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .view {
    overflow: auto;
  }
  /* Over the page, so that nothing moves under the pointer when one comes or goes. */
  .notices {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    z-index: var(--layer-notices);
    width: fit-content;
    max-width: 44rem;
    margin: 0 auto;
  }
  .notices > :global(*) {
    box-shadow: var(--shadow);
  }
  .starting {
    margin: auto;
  }
  .drop {
    position: fixed;
    inset: 1rem;
    z-index: 10;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 1rem;
    background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
    font-size: 1.3rem;
    pointer-events: none;
  }
</style>
