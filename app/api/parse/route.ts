import { route } from "@/lib/server/api/route";
import { parseInput } from "@/lib/server/api/sources";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ POST: parseInput });
