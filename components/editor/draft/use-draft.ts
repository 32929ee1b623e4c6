import { useCallback, useEffect, useRef, useState } from "react";
import type { DraftFile } from "@/lib/model/draft";
import { newDraft, type Draft } from "./draft";
import { listDrafts, loadDraft, saveDraft } from "./draft-store";

export interface DraftControl {
  /** Null until the browser's store has answered. */
  draft: Draft | null;
  /** The store is off or full, so the draft lives in this page alone. */
  isUnsaved: boolean;
  update(changes: Partial<Draft>): void;
  open(draft: Draft): void;
}

/** The draft that the address names, else the report's, else the one edited last. */
async function draftToOpen(ofReport: Draft | null): Promise<Draft | undefined> {
  const named = new URLSearchParams(location.search).get("draft") ?? ofReport?.id;
  const id = named ?? (await listDrafts())[0]?.id;
  return id === undefined ? undefined : loadDraft(id);
}

/** Tells the other tabs of a save, so that none goes on from an old text and writes it over the new. */
const CHANNEL = "skillbento.drafts";

export function useDraft(ofReport: Draft | null): DraftControl {
  const [draft, setDraft] = useState<Draft | null>(null);
  const [isUnsaved, setIsUnsaved] = useState(false);
  const latest = useRef<Draft>(null);
  const stored = useRef<DraftFile[]>([]);
  const writes = useRef({ underWay: 0, hasFailed: false });
  const channel = useRef<BroadcastChannel>(null);

  const show = useCallback((shown: Draft) => setDraft((latest.current = shown)), []);

  const save = useCallback(async (changed: Draft) => {
    const before = stored.current;
    stored.current = changed.files;
    writes.current.underWay++;
    const hasFailed = await saveDraft(changed, before).then(
      () => false,
      () => true,
    );
    if (hasFailed) stored.current = [];
    else channel.current?.postMessage(changed.id);
    writes.current = { underWay: writes.current.underWay - 1, hasFailed };
    setIsUnsaved(hasFailed);
  }, []);

  useEffect(() => {
    const showStored = (found: Draft): void => {
      stored.current = found.files;
      show(found);
    };
    void draftToOpen(ofReport)
      .catch(() => undefined)
      .then((found) => (found ? showStored(found) : show(ofReport ?? newDraft())));

    const tabs = (channel.current = new BroadcastChannel(CHANNEL));
    tabs.onmessage = ({ data: id }: MessageEvent<string>) => {
      // Whatever is still being written here is newer than what was read.
      const isNews = (): boolean => id === latest.current?.id && writes.current.underWay === 0;
      if (isNews()) void loadDraft(id).then((found) => found && isNews() && showStored(found));
    };
    const warn = (event: BeforeUnloadEvent): void => {
      if (writes.current.underWay > 0 || writes.current.hasFailed) event.preventDefault();
    };
    window.addEventListener("beforeunload", warn);
    return () => {
      tabs.close();
      channel.current = null;
      window.removeEventListener("beforeunload", warn);
    };
  }, [ofReport, show]);

  const update = useCallback(
    (changes: Partial<Draft>) => {
      if (!latest.current) return;
      const changed = { ...latest.current, ...changes };
      show(changed);
      // A sample or a report that was only looked at is not worth a place in the list.
      if (!changes.files && stored.current.length === 0) return;
      void save(changed);
      if (changed.id !== ofReport?.id) nameInAddress(changed);
    },
    [ofReport, save, show],
  );

  function open(other: Draft): void {
    stored.current = [];
    show(other);
    void save(other);
    nameInAddress(other);
  }

  return { draft, isUnsaved, update, open };
}

/** So that a reload and Back return to this draft, whichever was edited last. */
function nameInAddress({ id }: Draft): void {
  const query = `?draft=${encodeURIComponent(id)}`;
  if (location.search !== query) history.replaceState(null, "", query);
}
