import { Download, FilePlus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import type { DraftFile } from "./use-live-report";

interface FileBarProps {
  /** SKILL.md comes first, and cannot be removed. */
  files: DraftFile[];
  current: DraftFile;
  onOpen: (path: string) => void;
  onFiles: (files: DraftFile[]) => void;
}

function download({ path, text }: DraftFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = path.split("/").at(-1) ?? path;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function FileBar({ files, current, onOpen, onFiles }: FileBarProps): ReactNode {
  function add(): void {
    const path = window.prompt("Path of the new file", "references/notes.md")?.trim();
    if (!path) return;
    if (!files.some((file) => file.path === path)) onFiles([...files, { path, text: "" }]);
    onOpen(path);
  }

  function remove(): void {
    if (current.text === "" || window.confirm(`Remove ${current.path}?`))
      onFiles(files.filter((file) => file !== current));
  }

  return (
    <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
      <select
        aria-label="File"
        value={current.path}
        onChange={({ target }) => onOpen(target.value)}
        className="mr-auto min-h-8 max-w-full min-w-0 rounded-xl bg-sunken px-3 font-mono text-xs font-semibold"
      >
        {files.map(({ path }) => (
          <option key={path}>{path}</option>
        ))}
      </select>
      {current !== files[0] && (
        <Button look="quiet" size="small" onClick={remove}>
          <Trash2 size={15} />
          Remove
        </Button>
      )}
      <Button look="quiet" size="small" onClick={add}>
        <FilePlus size={15} />
        Add file
      </Button>
      <Button look="quiet" size="small" onClick={() => download(current)}>
        <Download size={15} />
        Save
      </Button>
    </div>
  );
}
