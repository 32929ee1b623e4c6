import { FilePlus, Trash2 } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import type { SkillDraft } from "@/lib/model/draft";
import { count, formatDate } from "@/lib/model/words";
import { DropZone } from "../../forms/drop-zone";
import { asApiError, requestJson, type ApiError } from "../../forms/submit";
import type { Upload } from "../../forms/upload";
import { Button } from "../../ui/button";
import { InlineText } from "../../ui/inline-text";
import { Notice } from "../../ui/notice";
import { Dialog } from "../dialog";
import { newDraft, ROOT_SKILL, type Draft } from "./draft";
import { deleteDraft, listDrafts, loadDraft, type DraftRecord } from "./draft-store";

interface OpenDialogProps {
  currentId: string;
  onOpen: (draft: Draft) => void;
  onClose: () => void;
}

function Row({
  title,
  detail,
  onClick,
  children,
}: {
  title: string;
  detail: string;
  onClick: () => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex items-center rounded-2xl bg-sunken hover:bg-accent-soft">
      <button type="button" onClick={onClick} className="min-w-0 flex-1 rounded-2xl px-4 py-2.5 text-left">
        <span className="block font-medium">{title}</span>
        <span className="block text-xs text-muted">{detail}</span>
      </button>
      {children}
    </li>
  );
}

function KeptDrafts({ currentId, onOpen }: Omit<OpenDialogProps, "onClose">): ReactNode {
  const [records, setRecords] = useState<DraftRecord[]>([]);
  useEffect(() => void listDrafts().then(setRecords, () => undefined), []);

  async function remove(record: DraftRecord): Promise<void> {
    if (!window.confirm(`Delete the draft of ${record.name}? It is kept nowhere else.`)) return;
    await deleteDraft(record);
    if (record.id === currentId) onOpen(newDraft());
    else setRecords(await listDrafts());
  }

  if (records.length === 0) return null;
  return (
    <section className="grid grid-cols-1 gap-2">
      <h3 className="font-semibold">Drafts in this browser</h3>
      <ul className="grid grid-cols-1 gap-1.5">
        {records.map((record) => (
          <Row
            key={record.id}
            title={record.name}
            detail={`${count(record.paths.length, "file")} · ${record.id === currentId ? "open now" : formatDate(new Date(record.savedAt).toISOString())}`}
            onClick={() => void loadDraft(record.id).then((draft) => draft && onOpen(draft))}
          >
            <Button look="quiet" aria-label={`Delete ${record.name}`} onClick={() => void remove(record)}>
              <Trash2 size={16} />
            </Button>
          </Row>
        ))}
      </ul>
    </section>
  );
}

/** Whatever is opened becomes a draft of its own, so the one that was open stays as it is. */
export function OpenDialog({ currentId, onOpen, onClose }: OpenDialogProps): ReactNode {
  const [{ upload, error }, setState] = useState<{ upload?: Upload; error?: ApiError }>({});
  const isReading = upload !== undefined && error === undefined;

  function unpack(given: Upload, skill?: string): void {
    setState({ upload: given });
    const query = skill === undefined ? "" : `?skill=${encodeURIComponent(skill || ROOT_SKILL)}`;
    requestJson<SkillDraft>(`/api/drafts${query}`, {
      body: "archive" in given ? given.archive : { files: given.files },
    }).then(
      (unpacked) => onOpen(newDraft(unpacked)),
      (cause: unknown) => setState({ upload: given, error: asApiError(cause) }),
    );
  }

  return (
    <Dialog
      title="Open a skill"
      onClose={onClose}
      actions={
        <Button onClick={() => onOpen(newDraft())}>
          <FilePlus size={16} />
          Start a new skill
        </Button>
      }
    >
      <DropZone
        label="Drop a folder, a zip or a SKILL.md"
        disabled={isReading}
        onUpload={unpack}
        onError={(failure) => setState({ error: failure })}
      />
      <p role="status" className="text-muted empty:hidden">
        {isReading && `Reading ${upload.label}…`}
        {error && error.skills.length > 0 && `This holds ${error.skills.length} skills. Which one?`}
      </p>
      {upload && error && error.skills.length > 0 && (
        <ul className="grid grid-cols-1 gap-1.5 sm:grid-cols-2">
          {error.skills.map(({ name, path }) => (
            <Row key={path} title={name} detail={path || "at the root"} onClick={() => unpack(upload, path)} />
          ))}
        </ul>
      )}
      {error?.skills.length === 0 && (
        <Notice tone="error">
          <InlineText text={error.message} />
        </Notice>
      )}
      <KeptDrafts currentId={currentId} onOpen={onOpen} />
    </Dialog>
  );
}
