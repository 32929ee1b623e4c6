import { route } from "@/lib/server/api/route";
import { getCatalogueEntry } from "@/lib/server/api/skilltester";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ GET: getCatalogueEntry });
