import { route } from "@/lib/server/api/route";
import { resolveInput } from "@/lib/server/api/sources";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ POST: resolveInput });
