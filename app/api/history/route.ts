import { getHistory } from "@/lib/server/api/reports";
import { route } from "@/lib/server/api/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ GET: getHistory });
