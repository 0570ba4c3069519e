<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { language, LANGUAGE_NAMES, type Language } from '../i18n/language.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Menu from '../ui/Menu.svelte';
  import MenuItem from '../ui/MenuItem.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { text as uiText } from '../ui/text/index.ts';
  import { appearance, THEMES } from './appearance.svelte.ts';
  import { dialog } from './dialogs.svelte.ts';
  import RunPicker from './RunPicker.svelte';
  import { text } from './text/index.ts';
  import { VIEWS } from './views.ts';
  import type { Workbench } from './workbench.svelte.ts';

  const { workbench }: { workbench: Workbench } = $props();

  const TABS = ['simulate' as const, ...VIEWS.map(({ id }) => id)];
  const TOOLS = ['settings', 'export', 'share'] as const;
  const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
  const narrow = new MediaQuery('width <= 1200px');
  const simulating = $derived(workbench.view === 'simulate' && workbench.run !== undefined);

  function choose(wanted: Language): void {
    language.choose(wanted).catch(() => notices.show('bad', uiText.loadFailed));
  }
</script>

<header class={['dispensable', { embedded: workbench.embedded }]}>
  <h1>txscope</h1>
  {#if workbench.embedded}
    <a href={location.pathname + location.hash} target="_blank">{text.openFull}</a>
  {:else}
    <nav aria-label={text.viewsLabel}>
      {#each TABS as id (id)}
        <button
          aria-current={workbench.view === id ? 'page' : undefined}
          onclick={() => (workbench.view = id)}
        >
          {text.views[id]}
        </button>
      {/each}
    </nav>
    <div class="tools">
      {#if simulating}
        <RunPicker {workbench} />
        {#if appearance.presenter}
          <button class="wide" onclick={() => (appearance.presenter = false)}>{text.leavePresenter}</button>
        {:else}
          {#each TOOLS as tool (tool)}
            <button class="wide" onclick={() => (dialog.shown = tool)}>{text.tools[tool]}</button>
          {/each}
        {/if}
      {/if}
      <Menu label={text.more}>
        {#snippet face()}<Icon name="more" />{/snippet}
        {#if simulating && (narrow.current || appearance.presenter)}
          {#each TOOLS as tool (tool)}
            <MenuItem label={text.tools[tool]} onclick={() => (dialog.shown = tool)} />
          {/each}
        {/if}
        <MenuItem
          label={text.presenter}
          current={appearance.presenter}
          onclick={() => (appearance.presenter = !appearance.presenter)}
        />
        <MenuItem label={text.shortcuts} onclick={() => (dialog.shown = 'shortcuts')} />
        <p class="heading">{text.theme}</p>
        {#each THEMES as theme (theme)}
          <MenuItem
            label={text.themes[theme]}
            current={appearance.theme === theme}
            onclick={() => (appearance.theme = theme)}
          />
        {/each}
      </Menu>
      <Menu label={text.language}>
        {#snippet face()}{language.current.toUpperCase()}{/snippet}
        {#each LANGUAGES as tag (tag)}
          <div class="list" lang={tag}>
            <MenuItem
              label={LANGUAGE_NAMES[tag]}
              current={language.current === tag}
              onclick={() => choose(tag)}
            />
          </div>
        {/each}
      </Menu>
    </div>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(5rem, 13.5rem) max-content minmax(min(41rem, 100vw - 44rem), 1fr);
    align-items: center;
    padding: 0 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    font-size: 1rem;
    letter-spacing: -0.01em;
  }
  nav {
    display: flex;
    margin-right: 0.5rem;
    overflow-x: auto;
  }
  nav button {
    flex: none;
    height: 2.8rem;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    outline-offset: -3px;
  }
  nav button:hover,
  nav [aria-current] {
    color: var(--text);
  }
  nav [aria-current] {
    box-shadow: inset 0 -2px var(--accent);
  }
  .tools {
    display: flex;
    justify-content: flex-end;
    gap: 0.45rem;
    min-width: 0;
  }
  .tools > :global(button:not(:first-child)) {
    flex: none;
  }
  .list {
    display: grid;
  }
  :global([data-presenter]) header {
    grid-template-columns: 5rem auto minmax(0, 1fr);
  }
  header.embedded {
    display: flex;
    justify-content: space-between;
    padding-block: 0.2rem;
  }
  @media (width <= 1200px) {
    header {
      grid-template-columns: 5rem auto minmax(14rem, 1fr);
    }
    .wide {
      display: none;
    }
  }
  @media (width <= 900px) {
    nav button {
      padding: 0 0.4rem;
    }
  }
  /* A phone on its side has no height to spare for a second row. */
  @media (width <= 900px) and (height > 450px), (width <= 600px) {
    header,
    :global([data-presenter]) header {
      grid-template-columns: 4.6rem minmax(0, 1fr);
      padding: 0.4rem 0.6rem 0;
    }
    nav {
      grid-area: 2 / span 2;
      gap: clamp(0px, (100vw - 320px) / 8, 0.3rem);
      margin: 0;
    }
    nav button {
      flex: 1 1 auto;
      height: 2.3rem;
      padding: 0 0.15rem;
      font-size: 0.75rem;
      line-height: 1.1;
    }
  }
</style>
