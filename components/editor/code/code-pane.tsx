import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type ChangeSpec, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from "react";
import type { LineNote } from "@/lib/bento/line-notes";
import { languageFor } from "./languages";
import { LOOK } from "./look";
import { sectionBars, showMarks, type FileMarks, type QuickFix } from "./marks";

interface CodePaneProps {
  path: string;
  text: string;
  /** Null while the last check is of an earlier text. */
  marks: FileMarks | null;
  /** Each new object moves the cursor to its line. */
  target: { line?: number };
  quickFixesFor: (note: LineNote) => QuickFix[];
  onChange: (text: string) => void;
}

/** Marks a change that came from the draft, as a repair does, and so need not be reported back. */
const fromDraft = Annotation.define<true>();

function extensionsFor(path: string): Extension {
  return [
    lintGutter(),
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
    languageFor(path),
    sectionBars,
    LOOK,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
    // CodeMirror adds its own style sheet, which the page's content security policy lets in only with the nonce.
    EditorView.cspNonce.of(document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce ?? ""),
  ];
}

/** Leaves alone what both texts start and end with, so that the cursor and the scroll position stay. */
function changeBetween(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

export function CodePane({ path, text, marks, target, quickFixesFor, onChange }: CodePaneProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  /** Each file keeps its cursor and its undo history while another is open. */
  const states = useRef(new Map<string, EditorState>());

  // CodeMirror knows one kind of line break. The file keeps the kind that it came with, until a repair changes it.
  const report = useEffectEvent((edited: string) =>
    onChange(text.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited),
  );
  const createState = useEffectEvent(() => EditorState.create({ doc: text, extensions: extensionsFor(path) }));
  const drawMarks = useEffectEvent((editor: EditorView, shown: FileMarks) =>
    editor.dispatch(...showMarks(editor.state, shown, quickFixesFor)),
  );

  useLayoutEffect(() => {
    const kept = states.current;
    const editor = (view.current = new EditorView({
      parent: parent.current ?? undefined,
      state: kept.get(path) ?? createState(),
      dispatchTransactions(transactions, self) {
        self.update(transactions);
        if (transactions.some((each) => each.docChanged && !each.annotation(fromDraft)))
          report(self.state.doc.toString());
      },
    }));
    return () => {
      kept.set(path, editor.state);
      editor.destroy();
    };
  }, [path]);

  useLayoutEffect(() => {
    const [shown, wanted] = [view.current?.state.doc.toString() ?? "", text.replace(/\r\n?/g, "\n")];
    if (shown === wanted) return;
    view.current?.dispatch({
      changes: changeBetween(shown, wanted),
      annotations: [fromDraft.of(true), isolateHistory.of("full")],
    });
  }, [path, text]);

  useEffect(() => {
    if (view.current && marks) drawMarks(view.current, marks);
  }, [marks]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || target.line === undefined) return;
    const { from, to } = editor.state.doc.line(Math.min(target.line, editor.state.doc.lines));
    editor.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    editor.focus();
  }, [target]);

  return <div ref={parent} className="h-full" />;
}
