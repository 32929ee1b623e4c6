import { deleteCollection, getCollection } from "@/lib/server/api/collections";
import { route } from "@/lib/server/api/route";
import { storedRead } from "@/lib/server/api/stored-reads";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({
  GET: storedRead("collection", getCollection),
  DELETE: deleteCollection,
});
