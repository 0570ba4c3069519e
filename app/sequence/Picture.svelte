<!-- @component A stretch of the diagram. Its messages are one tab stop, with the up and down keys between them. -->
<script lang="ts">
  import type { Column } from '../../engine/present/diagram/columns.ts';
  import type { DrawnArrow } from '../../engine/present/diagram/draw-arrow.ts';
  import { draw } from '../../engine/present/diagram/drawing.ts';
  import { ROW } from '../../engine/present/diagram/marks.ts';
  import { captionOf } from '../../engine/present/diagram/rows.ts';
  import type { Canvas } from '../../engine/present/diagram/shapes.ts';
  import type { Arrow, Lane, Sheet } from '../../engine/present/diagram/sheet.ts';
  import type { Selection } from '../simulator/index.ts';
  import { describeArrow } from './describe.ts';
  import Lettering from './Lettering.svelte';
  import Paths from './Paths.svelte';
  import { text } from './text/index.ts';

  interface Props {
    sheet: Sheet;
    columns: readonly Column[];
    canvas: Canvas;
    scale: number;
    selection: Selection;
    onarrow: (arrow: Arrow, anchor: Element | DOMRect) => void;
  }
  const { sheet, columns, canvas, scale, selection, onarrow }: Props = $props();

  const drawing = $derived(draw(sheet, columns, canvas));
  const width = $derived(canvas.right - canvas.left);
  const height = $derived(canvas.bottom - canvas.top);

  let focused = $state<string>();
  const tabStop = $derived(
    drawing.arrows.find(({ figure }) => figure.key === focused) ?? drawing.arrows.at(-1),
  );

  const isSelected = ({ id, nodes }: Lane) => [id, ...nodes].some((node) => node === selection.node);

  function glowOf({ id, request, lastStep }: Arrow): number {
    if (selection.message?.id === id) return 0.3;
    const ofRequest = !selection.message && sheet.severalRequests && request !== undefined;
    return lastStep === sheet.through || (ofRequest && request === selection.request) ? 0.13 : 0;
  }

  function press(event: KeyboardEvent & { currentTarget: SVGGElement }, arrow: Arrow): void {
    const { key, currentTarget: target } = event;
    if (key === 'Enter' || key === ' ') onarrow(arrow, target);
    else if (key === 'ArrowUp' || key === 'ArrowDown') {
      const next = key === 'ArrowUp' ? target.previousElementSibling : target.nextElementSibling;
      if (next instanceof SVGElement) next.focus();
    } else return;
    event.preventDefault();
  }

  function click({ clientX, clientY }: MouseEvent, { figure }: DrawnArrow): void {
    onarrow(figure, new DOMRect(clientX, clientY - ROW / 2, 0, ROW));
  }
</script>

<svg
  width={width * scale}
  height={height * scale}
  viewBox="{canvas.left} 0 {width} {height}"
  role="presentation"
>
  <g aria-hidden="true">
    {#each [...drawing.phases, ...drawing.bands] as { figure, paths } (figure.key)}<Paths {paths} />{/each}
    {#each drawing.lifelines as { figure, paths } (figure.id)}
      {#if isSelected(figure)}<path class="selected-lane" d={paths[0]?.outline} />{:else}<Paths
          {paths}
        />{/if}
    {/each}
    {#each drawing.bars as { figure, paths } (figure.key)}
      <g data-span={figure.kind}>
        {#if figure.kind === 'held'}<title>{text.held(figure.request ?? '', figure.label)}</title>{/if}
        <Paths {paths} />
      </g>
    {/each}
    {#each drawing.arrows as arrow (arrow.figure.key)}
      <!-- Its label below is the button for keyboards. -->
      <g class="arrow" role="presentation" onclick={(event) => click(event, arrow)}>
        <path class="reach" d={arrow.course} />
        <path
          class="glow"
          d={arrow.paths[0]?.outline}
          style:stroke="var(--{arrow.colour})"
          opacity={glowOf(arrow.figure)}
        />
        <Paths paths={arrow.paths} />
      </g>
    {/each}
  </g>
  {#each drawing.notes as { figure, paths, label } (figure.key)}
    <g data-note={figure.kind}>
      <title>{captionOf(figure, sheet)}</title>
      <Paths {paths} />
      <Lettering {label} />
    </g>
  {/each}
  <g>
    {#each drawing.arrows as arrow (arrow.figure.key)}
      {const { figure, label } = $derived(arrow)}
      <g
        class="message"
        role="button"
        tabindex={arrow === tabStop ? 0 : -1}
        aria-haspopup="dialog"
        aria-current={selection.message?.id === figure.id}
        data-type={figure.type}
        data-fate={figure.fate}
        onclick={(event) => onarrow(figure, event.currentTarget)}
        onkeydown={(event) => press(event, figure)}
        onfocus={() => (focused = figure.key)}
      >
        <title>{describeArrow(figure, sheet)}</title>
        <rect x={label.x - 5} y={label.y - 16} width={Math.max(ROW, label.width + 10)} height={ROW} rx="5" />
        <Lettering {label} />
      </g>
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    user-select: none;
  }
  .selected-lane {
    stroke: var(--accent);
    stroke-width: 2;
  }
  .arrow,
  .message {
    cursor: pointer;
  }
  .reach {
    fill: none;
    stroke: transparent;
    stroke-width: 16;
  }
  .glow {
    stroke-width: 7;
    stroke-linecap: round;
    transition: opacity 0.2s;
  }
  .arrow:hover .glow {
    opacity: 0.3;
  }
  .message {
    outline: none;
  }
  .message rect {
    fill: transparent;
  }
  .message:hover rect,
  .message[aria-current='true'] rect {
    fill: color-mix(in srgb, var(--accent) 6%, transparent);
    stroke: var(--line-strong);
  }
  .message:focus-visible rect {
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
