import { createCollection } from "@/lib/server/api/collections";
import { route } from "@/lib/server/api/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ POST: createCollection });
