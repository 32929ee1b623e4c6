import { route } from "@/lib/server/api/route";
import { lookUp } from "@/lib/server/api/skilltester";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ POST: lookUp });
