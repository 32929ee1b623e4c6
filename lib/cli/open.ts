import type { EvaluatedSkill } from "@/lib/model/analysis";
import { isSkillbentoError } from "@/lib/model/errors";
import type { RecordedAudit } from "@/lib/server/collections";
import { createServices } from "@/lib/server/create-services";
import { serve } from "@/lib/server/serve";
import type { Services } from "@/lib/server/services";
import type { Settings } from "@/lib/server/settings";
import { hashToken } from "@/lib/server/tokens";
import { newId } from "@/lib/store/ids";
import { openInBrowser } from "./browser";
import type { ExitCode } from "./exit-codes";
import { note } from "./output";
import { stopSignal } from "./stop-signal";

const PROBE_MS = 2_000;

/** Something that the dashboard can show. Paths start at its root. */
export interface StoredPage {
  page: string;
  /** Its place in the API, where it can be read and deleted. */
  resource: string;
  deleteToken: string;
}

function quiet(settings: Settings): Settings {
  return { ...settings, logLevel: "silent" };
}

async function store(
  settings: Settings,
  save: (services: Services, tokenHash: string) => Promise<Omit<StoredPage, "deleteToken">>,
): Promise<StoredPage> {
  const services = await createServices({ ...quiet(settings), workers: 0, model: undefined }, { takesJobs: false });
  const deleteToken = newId();
  try {
    return { ...(await save(services, hashToken(deleteToken))), deleteToken };
  } finally {
    await services.close();
  }
}

export function storeReports(settings: Settings, skills: EvaluatedSkill[]): Promise<StoredPage> {
  return store(settings, async ({ reports }, tokenHash) => {
    const ids: string[] = [];
    for (const skill of skills) ids.push((await reports.save(skill, tokenHash)).id);
    return {
      page: ids.length === 1 ? `/r/${ids[0]}` : `/compare?ids=${ids.join(",")}`,
      resource: `/api/reports/${ids[0]}`,
    };
  });
}

export function storeCollection(settings: Settings, audit: RecordedAudit): Promise<StoredPage> {
  return store(settings, async ({ collections }, tokenHash) => {
    const { id } = await collections.record(audit, tokenHash);
    return { page: `/c/${id}`, resource: `/api/collections/${id}` };
  });
}

/** The address of a dashboard that is running already, on the same database. */
async function runningDashboard({ host, port, patience }: Settings, { resource }: StoredPage): Promise<string | null> {
  if (port === 0) return null;
  const address = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  const url = `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
  const reply = await fetch(url + resource, {
    redirect: "manual",
    signal: AbortSignal.timeout(PROBE_MS * patience),
  }).catch(() => null);
  const body = (await reply?.json().catch(() => null)) as { id?: string } | null | undefined;
  return typeof body?.id === "string" && resource.endsWith(`/${body.id}`) ? url : null;
}

function show(url: string, { page, deleteToken }: StoredPage): void {
  note("", `Report: ${url}${page}`, `Delete token: ${deleteToken}`);
  openInBrowser(url + page);
}

/** Where no dashboard is running, this serves one until the user stops it, and then ends the process. */
export async function openPage(settings: Settings, stored: StoredPage, exitCode: ExitCode): Promise<void> {
  const running = await runningDashboard(settings, stored);
  if (running !== null) return show(running, stored);
  const server = await serve(quiet(settings)).catch((error: unknown) => {
    if (isSkillbentoError(error) && error.code === "cannot-listen") return serve({ ...quiet(settings), port: 0 });
    throw error;
  });
  const stopped = stopSignal();
  show(server.url, stored);
  note("Serving it until you press Ctrl+C.");
  await stopped;
  await server.close();
  // Next leaves timers behind that would keep the process alive.
  process.exit(exitCode);
}
