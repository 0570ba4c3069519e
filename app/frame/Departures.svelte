<!-- @component How the run departs from the usual protocol. It stays in view for as long as it does. -->
<script lang="ts">
  import type { Guide } from '../../engine/present/words/words.ts';
  import type { Frame, SettingsChange, Simulator } from '../simulator/index.ts';
  import Icon from '../ui/Icon.svelte';
  import { report } from '../ui/report.ts';
  import { text } from './text/index.ts';

  const { simulator, frame }: { simulator: Simulator; frame: Frame } = $props();

  const { protocol, optimizations, disabledSafeguards: off } = $derived(frame.settings);
  const isAlternative = $derived(protocol !== frame.defaultProtocol);

  /** The names stay off the first screen, which departs from nothing. Until they come, the ids stand in. */
  let reference = $state.raw<{ readonly guide: Guide }>();
  $effect(() => {
    if (!isAlternative && off.length + optimizations.length === 0) return;
    import('../i18n/reference.svelte.ts').then(
      (module) => (reference = module.reference),
      () => undefined,
    );
  });
  const nameOf = (kind: 'safeguard' | 'optimization' | 'preset') => (id: string) =>
    reference?.guide[kind](protocol, id).name ?? id;

  /** A preset is named in place of its safeguards. */
  const offNames = $derived.by(() => {
    const preset = frame.protocol.presets?.find(({ disables }) => disables.every((id) => off.includes(id)));
    if (!preset) return off.map(nameOf('safeguard'));
    return [
      `${nameOf('preset')(preset.id)} (${String(preset.disables.length)})`,
      ...off.filter((id) => !preset.disables.includes(id)).map(nameOf('safeguard')),
    ];
  });
</script>

{#snippet undo(label: string, change: SettingsChange)}
  <button class="small" onclick={() => report(simulator.configure(change))}>{label}</button>
{/snippet}

{#if off.length > 0}
  <div class="unguarded">
    <p>
      <strong class="warn"><Icon name="warning" /> {text.safeguardsOff(off.length)}</strong>
      {offNames.join(', ')}
    </p>
    {@render undo(text.turnBackOn, { disabledSafeguards: [] })}
  </div>
{/if}
{#if isAlternative || optimizations.length > 0}
  <div>
    <p>
      {#if isAlternative}<span>
          <strong>{text.protocol}</strong>
          {reference?.guide.protocol(protocol).name ?? protocol}
        </span>{/if}
      {#if optimizations.length > 0}
        <strong>{text.optimizationsOn(optimizations.length)}</strong>
        {optimizations.map(nameOf('optimization')).join(', ')}
      {/if}
    </p>
    {#if optimizations.length > 0}{@render undo(text.turnOff, { optimizations: [] })}{/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.15rem 0.7rem;
    border-bottom: 1px solid var(--line);
    background: var(--accent-soft);
    font-size: 0.75rem;
  }
  .unguarded {
    border-color: var(--held);
    background: var(--warn-soft);
    font-size: inherit;
  }
  span {
    margin-right: 0.7rem;
  }
  button {
    flex: none;
  }
</style>
