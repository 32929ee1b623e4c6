import { readBento } from "@/lib/bento/read-bento";
import type { StoredImport } from "@/lib/bento/stored-report";
import { newId } from "@/lib/store/ids";
import type { Context, WithToken } from "./context";
import { deleteStored } from "./delete-stored";
import { hashToken } from "./tokens";

/** Bento JSON from any tool. It lives apart from reports, so it can never get a badge, a history or a comparison. */
export interface ImportService {
  create(bento: unknown): Promise<WithToken<StoredImport>>;
  get(id: string): Promise<StoredImport>;
  delete(id: string, token: string | undefined): Promise<void>;
}

export function createImportService(context: Context): ImportService {
  const { imports } = context.store;
  return {
    async create(json) {
      const bento = readBento(json);
      const entry = { id: newId(), createdAt: new Date().toISOString() };
      const deleteToken = newId();
      await imports.insert({ ...entry, tokenHash: hashToken(deleteToken) }, { bento });
      return { ...entry, bento, deleteToken };
    },
    get: (id) => imports.get(id),
    delete: (id, token) => deleteStored(context, "import", id, token),
  };
}
