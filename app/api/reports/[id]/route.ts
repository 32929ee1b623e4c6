import { deleteReport, getReport } from "@/lib/server/api/reports";
import { route } from "@/lib/server/api/route";
import { storedRead } from "@/lib/server/api/stored-reads";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = route({
  GET: storedRead("report", getReport),
  DELETE: deleteReport,
});
