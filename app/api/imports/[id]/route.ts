import { deleteImport, getImport } from "@/lib/server/api/imports";
import { route } from "@/lib/server/api/route";
import { storedRead } from "@/lib/server/api/stored-reads";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({
  GET: storedRead("import", getImport),
  DELETE: deleteImport,
});
