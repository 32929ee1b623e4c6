import { createImport } from "@/lib/server/api/imports";
import { route } from "@/lib/server/api/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ POST: createImport });
