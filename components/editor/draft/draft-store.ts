import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";
import type { DraftFile } from "@/lib/model/draft";
import type { Draft } from "./draft";

// IndexedDB, since a skill can be far larger than localStorage. A draft's record is kept under its id, and each of
// its files under [id, path], so that a keystroke writes one file and a list of drafts reads none.

export type DraftRecord = Omit<Draft, "files"> & { paths: string[]; savedAt: number };

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("skillbento", "drafts"));

/** The most recently edited first. */
export async function listDrafts(): Promise<DraftRecord[]> {
  const ids = (await keys(store())).filter((key) => typeof key === "string");
  const records = await getMany<DraftRecord>(ids, store());
  return records.filter((record) => record !== undefined).sort((left, right) => right.savedAt - left.savedAt);
}

export async function loadDraft(id: string): Promise<Draft | undefined> {
  const record = await get<DraftRecord>(id, store());
  if (!record) return undefined;
  const { folderName, name, first, paths } = record;
  const files = await getMany<DraftFile | undefined>(
    paths.map((path) => [id, path]),
    store(),
  );
  return { id, folderName, name, first, files: files.filter((file) => file !== undefined) };
}

/** `stored` are the files that the store is known to hold already. */
export async function saveDraft({ files, ...draft }: Draft, stored: DraftFile[]): Promise<void> {
  const record: DraftRecord = { ...draft, paths: files.map(({ path }) => path), savedAt: Date.now() };
  const changed = files.filter((file) => !stored.includes(file));
  const removed = stored.filter(({ path }) => !record.paths.includes(path));
  await Promise.all([
    setMany(
      [[draft.id, record], ...changed.map((file): [IDBValidKey, DraftFile] => [[draft.id, file.path], file])],
      store(),
    ),
    delMany(
      removed.map(({ path }) => [draft.id, path]),
      store(),
    ),
  ]);
}

export async function deleteDraft({ id, paths }: DraftRecord): Promise<void> {
  await delMany([id, ...paths.map((path) => [id, path])], store());
}
