import { deleteImport, getImport } from "@/lib/server/api/imports";
import { route } from "@/lib/server/api/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ GET: getImport, DELETE: deleteImport });
