import { route } from "@/lib/server/api/route";
import { getHealth } from "@/lib/server/api/service";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ GET: getHealth });
