import { rewriteDraft } from "@/lib/server/api/drafts";
import { route } from "@/lib/server/api/route";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({ POST: rewriteDraft });
