import { route } from "@/lib/server/api/route";
import { listCatalogue } from "@/lib/server/api/skilltester";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ GET: listCatalogue });
