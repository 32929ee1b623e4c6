import { useState, type ReactNode } from "react";
import type { LineNote } from "@/lib/bento/line-notes";
import type { DraftFile } from "@/lib/model/draft";
import type { Fix } from "@/lib/model/quality";
import type { PlannedRepair, RepairedFile } from "@/lib/model/repairs";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import type { QuickFix } from "../code/marks";
import { withChanges } from "../draft/draft";
import type { LiveResult } from "../use-live-report";
import { RepairDialog } from "./repair-dialog";
import { RewriteDialog, type EditorModel, type RewriteTarget } from "./rewrite-dialog";

interface FixSetting {
  files: DraftFile[];
  result: LiveResult | undefined;
  model: EditorModel | null;
  onFiles: (files: DraftFile[]) => void;
}

interface Fixes {
  quickFixesFor(item: LineNote | Fix): QuickFix[];
  repairAll(): void;
  /** The diff under review, if any. */
  dialog: ReactNode;
  /** Says what was last applied, and offers to undo it until the next edit. */
  receipt: ReactNode;
}

type Review = { result: LiveResult } & ({ repairs: PlannedRepair[] } | { target: RewriteTarget });

export function useFixes({ files, result, model, onFiles }: FixSetting): Fixes {
  const [wanted, setReview] = useState<Review | null>(null);
  const [applied, setApplied] = useState<{ before: DraftFile[]; after: DraftFile[]; summary: string } | null>(null);
  // A diff of an earlier text would undo whatever was typed since.
  const review = wanted?.result.files === files ? wanted : null;

  function quickFixesFor(item: LineNote | Fix): QuickFix[] {
    if (!result) return [];
    const isFinding = "rule" in item;
    const repairs = result.plan.repairs.filter(
      ({ rule, file, line }) => isFinding && rule === item.rule && file === item.file && line === item.line,
    );
    if (repairs.length > 0) return [{ label: "Repair…", start: () => setReview({ result, repairs }) }];
    const query: RewriteTarget["query"] = isFinding
      ? { fix: item.rule, file: item.file, line: String(item.line) }
      : { fix: item.id };
    return model
      ? [{ label: "Rewrite…", start: () => setReview({ result, target: { title: item.title, query } }) }]
      : [];
  }

  function onApply(changes: RepairedFile[], summary: string): void {
    const after = withChanges(files, changes);
    setApplied({ before: files, after, summary });
    setReview(null);
    onFiles(after);
  }

  const shared = { onApply, onClose: () => setReview(null) };
  return {
    quickFixesFor,
    repairAll: () => result && setReview({ result, repairs: result.plan.repairs }),
    dialog:
      review &&
      ("repairs" in review ? (
        <RepairDialog {...review} {...shared} />
      ) : (
        model && <RewriteDialog model={model} files={files} target={review.target} {...shared} />
      )),
    receipt: applied?.after === files && (
      <Notice tone="success" className="items-center py-1.5! pr-1.5!">
        <span className="flex items-center justify-between gap-3">
          {applied.summary}
          <Button size="small" onClick={() => onFiles(applied.before)}>
            Undo
          </Button>
        </span>
      </Notice>
    ),
  };
}
