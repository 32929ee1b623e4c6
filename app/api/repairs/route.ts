import { planRepairs } from "@/lib/server/api/repairs";
import { route } from "@/lib/server/api/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ POST: planRepairs });
