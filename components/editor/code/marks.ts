import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { StateEffect, StateField, type EditorState, type Text, type TransactionSpec } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import { KNOWLEDGE } from "@/lib/bento/knowledge";
import type { LineNote } from "@/lib/bento/line-notes";
import type { SectionMark } from "@/lib/model/quality";
import { TONE_FILL } from "../../ui/tone";

/** What a check says of one file. */
export interface FileMarks {
  sections: SectionMark[];
  notes: LineNote[];
}

export interface QuickFix {
  label: string;
  start: () => void;
}

const setSections = StateEffect.define<DecorationSet>();

/** The bars beside each section. Like the findings, they move with the text until the next check. */
export const sectionBars = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (bars, { effects, changes }) => effects.find((effect) => effect.is(setSections))?.value ?? bars.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function barsOf(doc: Text, sections: SectionMark[]): DecorationSet {
  const bars = sections.flatMap(({ line, endLine, type }) => {
    const bar = Decoration.line({
      attributes: { style: `box-shadow: inset 3px 0 ${TONE_FILL[KNOWLEDGE[type].tone]}` },
    });
    const length = Math.min(endLine, doc.lines) - line + 1;
    return Array.from({ length }, (_, offset) => bar.range(doc.line(line + offset).from));
  });
  return Decoration.set(bars, true);
}

function diagnosticOf(doc: Text, note: LineNote, quickFixes: QuickFix[]): Diagnostic {
  const { from, to } = doc.line(Math.min(note.line, doc.lines));
  return {
    from,
    to,
    severity: note.tone === "error" || note.tone === "warning" ? note.tone : "info",
    message: `${note.title}. ${note.message} ${note.fix}`,
    actions: quickFixes.map(({ label, start }) => ({ name: label, apply: start })),
  };
}

export function showMarks(
  state: EditorState,
  { sections, notes }: FileMarks,
  quickFixesFor: (note: LineNote) => QuickFix[],
): TransactionSpec[] {
  const diagnostics = notes.map((note) => diagnosticOf(state.doc, note, quickFixesFor(note)));
  return [setDiagnostics(state, diagnostics), { effects: setSections.of(barsOf(state.doc, sections)) }];
}
