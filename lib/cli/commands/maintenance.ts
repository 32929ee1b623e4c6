import { count, listOf } from "@/lib/model/words";
import { copyToPostgres, purgeReports } from "@/lib/server/maintenance";
import { print } from "../output";
import { settingsWith } from "../settings";
import { usageError } from "../user-files";

function inWords({ reports, collections, imports }: Record<"reports" | "collections" | "imports", number>): string {
  return listOf([count(reports, "report"), count(collections, "collection"), count(imports, "import")]);
}

export async function purge({ olderThan }: { olderThan?: number }): Promise<void> {
  const settings = settingsWith({});
  const olderThanDays = olderThan ?? settings.retentionDays;
  if (olderThanDays === undefined) throw usageError("Give --older-than <days>, or set SKILLBENTO_RETENTION_DAYS.");
  await print(`Deleted ${inWords(await purgeReports(settings, { olderThanDays }))}.`);
}

export async function copyDatabase(url: string | undefined): Promise<void> {
  const settings = settingsWith({});
  const target = url ?? settings.databaseUrl;
  if (target === undefined) throw usageError("Give the PostgreSQL address to copy to, or set DATABASE_URL.");
  await print(`Copied ${inWords(await copyToPostgres(settings, target))}. The embedded database is unchanged.`);
}
