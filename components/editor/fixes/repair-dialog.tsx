import { useState, type ReactNode } from "react";
import type { PlannedRepair, RepairedFile, RepairPlan } from "@/lib/model/repairs";
import { count } from "@/lib/model/words";
import { asApiError, requestJson } from "../../forms/submit";
import { Button } from "../../ui/button";
import { InlineText } from "../../ui/inline-text";
import { Notice } from "../../ui/notice";
import { Dialog } from "../dialog";
import type { LiveResult } from "../use-live-report";
import { DiffLines } from "./diff-lines";

interface RepairDialogProps {
  result: LiveResult;
  /** All of the plan's repairs, or the one for a finding. */
  repairs: PlannedRepair[];
  onApply: (changes: RepairedFile[], summary: string) => void;
  onClose: () => void;
}

export function RepairDialog({ result, repairs, onApply, onClose }: RepairDialogProps): ReactNode {
  const [chosen, setChosen] = useState(repairs.map(({ id }) => id));
  const [{ isBusy, error }, setState] = useState<{ isBusy?: boolean; error?: string }>({});

  async function apply(): Promise<void> {
    setState({ isBusy: true });
    try {
      const isWholePlan = chosen.length === result.plan.repairs.length;
      const { files, repairs: made } = isWholePlan
        ? result.plan
        : await requestJson<RepairPlan>("/api/repairs", { body: { ...result.repairRequest, only: chosen } });
      if (made.length === 0) setState({ error: "That builds on another repair, so apply the two together." });
      else onApply(files, `Applied ${count(made.length, "repair")}.`);
    } catch (cause) {
      setState({ error: asApiError(cause).message });
    }
  }

  return (
    <Dialog
      title={repairs.length === 1 ? "Review the repair" : "Review the repairs"}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" disabled={isBusy || chosen.length === 0} onClick={() => void apply()} data-first-focus>
            Apply {count(chosen.length, "repair")}
          </Button>
        </>
      }
    >
      {error && <Notice tone="error">{error}</Notice>}
      {repairs.map(({ id, title, file, line, diff }) => (
        <div key={id} className="grid grid-cols-1 gap-1">
          <label className="flex gap-2.5 py-1">
            <input
              type="checkbox"
              className="mt-0.5 size-4 shrink-0"
              checked={chosen.includes(id)}
              onChange={({ target }) =>
                setChosen(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
              }
            />
            <span className="font-medium">
              <InlineText text={title} />
              <span className="block font-mono text-xs font-normal text-muted">
                {file}:{line}
              </span>
            </span>
          </label>
          <DiffLines diff={diff} />
        </div>
      ))}
    </Dialog>
  );
}
