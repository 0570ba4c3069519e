<!-- @component The text of a module. Without `onchange` it can only be read. -->
<script lang="ts" module>
  import type { StateEffect } from '@codemirror/state';

  /** Editors as they were left, so that a visit to Simulate costs neither the place in the text nor Undo. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity
  const left = new Map<string | undefined, { state: unknown; scroll: StateEffect<unknown> }>();
</script>

<script lang="ts">
  import { historyField } from '@codemirror/commands';
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { extensions, showText } from '../editor/code.ts';
  import { lineMarks, setMarks, type LineMark } from './marks.ts';
  import { text } from './text/index.ts';

  interface Props {
    label: string;
    value: string;
    marks?: readonly LineMark[];
    describedBy: string;
    /** The name under which its cursor, scrolling and history are kept while it is away. */
    keptAs?: string;
    onchange?: (source: string) => void;
  }
  const { label, value, marks = [], describedBy, keptAs, onchange }: Props = $props();

  let view = $state.raw<EditorView>();

  const FIELDS = { history: historyField };

  function mount(parent: HTMLElement) {
    const setup = { label, hint: text.codeHint, describedBy, onchange: write };
    return untrack(() => {
      const name = keptAs;
      const readOnly = EditorState.readOnly.of(!onchange);
      // A file that is dropped here is opened, not inserted.
      const noFiles = EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files[0] });
      const config = { doc: value, extensions: [extensions(setup), lineMarks, readOnly, noFiles] };
      const before = left.get(name);
      const state = before ? EditorState.fromJSON(before.state, config, FIELDS) : EditorState.create(config);
      const created = new EditorView({ parent, state, ...(before && { scrollTo: before.scroll }) });
      // By the time it is destroyed it has left the page, and has no scroll position.
      let scroll = before?.scroll ?? created.scrollSnapshot();
      created.scrollDOM.addEventListener('scroll', () => (scroll = created.scrollSnapshot()));
      view = created;
      return () => {
        if (name !== undefined) left.set(name, { state: created.state.toJSON(FIELDS), scroll });
        created.destroy();
      };
    });
  }

  function write(source: string): void {
    if (source !== value) onchange?.(source);
  }

  $effect(() => {
    if (!view) return;
    showText(view, value);
    view.dispatch({ effects: setMarks.of(marks) });
  });

  export function showLine(line: number, takesFocus = true): void {
    if (!view) return;
    const { doc } = view.state;
    const anchor = doc.line(Math.max(1, Math.min(line, doc.lines))).from;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    if (takesFocus) view.focus();
  }
</script>

<div class="source" {@attach mount}></div>

<style>
  .source {
    flex: 1 1 0;
    min-height: 8rem;
  }
</style>
