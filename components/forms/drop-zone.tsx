"use client";

import { FolderUp } from "lucide-react";
import { type ChangeEvent, type DragEvent, type ReactNode, useState } from "react";
import { ApiError } from "./submit";
import { droppedFrom, type PickedFile, pickedFrom, type Upload, uploadOf } from "./upload";

interface DropZoneProps {
  /** Such as "Drop a SKILL.md, a folder or an archive". */
  label: string;
  disabled?: boolean;
  onUpload: (upload: Upload) => void;
  onError: (error: ApiError) => void;
}

const PICKER = "link cursor-pointer rounded font-medium has-focus-visible:outline-2 has-focus-visible:outline-offset-2";

export function DropZone({ label, disabled, onUpload, onError }: DropZoneProps): ReactNode {
  const [isOver, setIsOver] = useState(false);

  async function take(picked: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    try {
      onUpload(await uploadOf(await picked));
    } catch (error) {
      onError(
        error instanceof ApiError
          ? error
          : new ApiError("unreadable", "Those files could not be read. Choose them again."),
      );
    }
  }

  function onPick({ target }: ChangeEvent<HTMLInputElement>): void {
    void take(pickedFrom(target.files));
    // Lets the same file be chosen again after it has been edited.
    target.value = "";
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop" && !disabled) void take(droppedFrom(event.dataTransfer));
  }

  return (
    <div
      data-drop-zone
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
      className={`flex flex-wrap items-center justify-center gap-x-4 gap-y-2 rounded-2xl border border-dashed px-4 py-5 text-center text-sm transition ${isOver ? "border-accent bg-accent-soft" : "border-edge"}`}
    >
      <span className="flex items-center gap-2 text-muted">
        <FolderUp size={18} className="shrink-0 max-sm:hidden" />
        {label}
      </span>
      <span className="flex gap-4">
        <label className={PICKER}>
          Choose files
          <input type="file" multiple disabled={disabled} onChange={onPick} className="sr-only" />
        </label>
        <label className={PICKER}>
          Choose a folder
          <input type="file" disabled={disabled} onChange={onPick} className="sr-only" {...{ webkitdirectory: "" }} />
        </label>
      </span>
    </div>
  );
}
