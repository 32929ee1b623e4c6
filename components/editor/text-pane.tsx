import type { ReactNode, Ref } from "react";
import { KNOWLEDGE } from "@/lib/bento/knowledge";
import type { LineNote } from "@/lib/bento/line-notes";
import type { SectionMark } from "@/lib/model/quality";
import { TONE_FILL, TONE_TINT } from "../ui/tone";
import type { DraftFile } from "./use-live-report";

interface TextPaneProps {
  file: DraftFile;
  marks: SectionMark[];
  notes: LineNote[];
  onChange: (text: string) => void;
  ref: Ref<HTMLTextAreaElement>;
}

/** An invisible copy of the text lies under the field and wraps as it does. It carries the numbers and the marks. */
export function TextPane({ file, marks, notes, onChange, ref }: TextPaneProps): ReactNode {
  return (
    <div className="h-[55dvh] overflow-y-auto rounded-2xl border border-line py-3 outline-accent has-focus-visible:outline-2 lg:h-[36rem]">
      <div className="relative min-h-full font-mono text-[0.8125rem] leading-6">
        <div aria-hidden="true" className="pr-3 select-none">
          {file.text.split("\n").map((text, index) => {
            const line = index + 1;
            const mark = marks.find((section) => section.line <= line && line <= section.endLine);
            const note = notes.find((found) => found.line === line);
            return (
              <div
                key={line}
                id={`L${line}`}
                data-line={line}
                className={`source-line ${note ? TONE_TINT[note.tone] : ""}`}
                style={mark && { boxShadow: `inset 4px 0 ${TONE_FILL[KNOWLEDGE[mark.type].tone]}` }}
              >
                <span className="invisible">{text}</span>
              </div>
            );
          })}
        </div>
        <textarea
          ref={ref}
          aria-label={file.path}
          value={file.text}
          onChange={({ target }) => onChange(target.value)}
          spellCheck={false}
          autoCapitalize="off"
          className="absolute inset-0 size-full resize-none overflow-hidden bg-transparent pr-3 pl-12 wrap-anywhere [tab-size:4] outline-none"
        />
      </div>
    </div>
  );
}
