import { ChevronDown, Download, FilePlus, PencilLine, Trash2, type LucideIcon } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";
import type { LineNote } from "@/lib/bento/line-notes";
import type { DraftFile } from "@/lib/model/draft";
import { count } from "@/lib/model/words";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/notice";
import { Dialog } from "./dialog";
import { bytesOf, download } from "./draft/download";
import { problemWithPath, tidyPath, withChanges, withText } from "./draft/draft";

interface FileBarProps {
  /** SKILL.md comes first, and cannot be removed or renamed. */
  files: DraftFile[];
  current: DraftFile;
  notes: LineNote[];
  onOpen: (path: string) => void;
  onFiles: (files: DraftFile[]) => void;
}

interface PathDialogProps {
  title: string;
  initial: string;
  others: DraftFile[];
  onPath: (path: string) => void;
  onClose: () => void;
}

function PathDialog({ title, initial, others, onPath, onClose }: PathDialogProps): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const path = tidyPath(String(new FormData(event.currentTarget).get("path")));
    const found = problemWithPath(path, others);
    if (found) return setProblem(found);
    onPath(path);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={submit} className="flex items-end gap-2">
        <TextField
          label="Path in the skill"
          name="path"
          defaultValue={initial}
          placeholder="references/notes.md"
          autoCapitalize="off"
          className="flex-1"
          data-first-focus
        />
        <Button type="submit" look="primary">
          Save
        </Button>
      </form>
      {problem && <Notice tone="error">{problem}</Notice>}
    </Dialog>
  );
}

function Tool({ icon: Icon, label, onClick }: { icon: LucideIcon; label: string; onClick: () => void }): ReactNode {
  return (
    <Button look="quiet" size="small" title={label} onClick={onClick} className="max-sm:px-2">
      <Icon size={16} />
      <span className="max-sm:sr-only">{label}</span>
    </Button>
  );
}

export function FileBar({ files, current, notes, onOpen, onFiles }: FileBarProps): ReactNode {
  const [asking, setAsking] = useState<"add" | "rename" | null>(null);
  const others = files.filter((file) => file !== current);

  function takePath(path: string): void {
    onFiles(asking === "add" ? withText(files, path, "") : withChanges(files, [{ path, renamedFrom: current.path }]));
    onOpen(path);
  }

  function labelOf(path: string): string {
    const found = notes.filter(({ file }) => file === path).length;
    return found > 0 && path !== current.path ? `${path} (${count(found, "finding")})` : path;
  }

  return (
    <div className="flex items-center border-b border-line p-2 sm:px-3">
      <span className="relative mr-auto min-w-0">
        <select
          aria-label="File"
          value={current.path}
          onChange={({ target }) => onOpen(target.value)}
          className="min-h-9 w-full max-w-80 appearance-none truncate rounded-xl bg-sunken pr-8 pl-3 font-mono text-xs font-semibold"
        >
          {files.map(({ path }) => (
            <option key={path} value={path}>
              {labelOf(path)}
            </option>
          ))}
        </select>
        <ChevronDown size={15} className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 text-muted" />
      </span>
      {current !== files[0] && (
        <>
          <Tool icon={PencilLine} label="Rename" onClick={() => setAsking("rename")} />
          <Tool
            icon={Trash2}
            label="Remove"
            onClick={() => (current.text === "" || window.confirm(`Remove ${current.path}?`)) && onFiles(others)}
          />
        </>
      )}
      <Tool icon={FilePlus} label="Add file" onClick={() => setAsking("add")} />
      <Tool
        icon={Download}
        label="Save file"
        onClick={() => download(current.path.split("/").at(-1) ?? "", bytesOf(current))}
      />
      {asking && (
        <PathDialog
          title={asking === "add" ? "Add a file" : "Rename the file"}
          initial={asking === "add" ? "" : current.path}
          others={asking === "add" ? files : others}
          onPath={takePath}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
