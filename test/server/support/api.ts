import { expect, onTestFinished } from "vitest";
import { OPERATIONS } from "@/lib/server/api/operations";
import { errorReplySchema } from "@/lib/server/api/replies";
import { createServices } from "@/lib/server/create-services";
import { setServices } from "@/lib/server/services";
import { readSettings } from "@/lib/server/settings";
import type { StoreLocation } from "@/lib/store/store";
import { PATIENCE } from "@/test/support/patience";
import { clientOf, settingsFor } from "./client";
import { embeddedLocation } from "./databases";

export const SITE = "http://localhost";

const files = import.meta.glob("../../../app/api/**/route.ts");
const FALLBACK = "/[[...unknown]]";

/** By path below /api, written as OpenAPI writes it. */
export const ROUTES = new Map(
  Object.entries(files).map(([file, load]) => [
    /app\/api(.*)\/route\.ts$/.exec(file)![1].replace(/\[(\w+)\]/g, "{$1}"),
    load,
  ]),
);

function routeFor(pathname: string) {
  for (const path of ROUTES.keys()) {
    const match = path !== FALLBACK && new RegExp(`^/api${path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(pathname);
    if (match) return { path, params: { ...match.groups } };
  }
  return { path: FALLBACK, params: {} };
}

/** Every JSON reply in every test is held to the OpenAPI document. */
async function expectAsDocumented(path: string, request: Request, response: Response) {
  const operation = OPERATIONS.find((each) => each.path === path && each.method === request.method.toLowerCase());
  if (response.headers.get("content-type") !== "application/json" || response.headers.has("content-disposition")) {
    return expect(response.ok).toBe(true);
  }
  (response.ok ? operation!.replies[response.status]! : errorReplySchema).parse(await response.clone().json());
}

async function send(address: string, init: RequestInit = {}) {
  const request = new Request(SITE + address, init);
  request.headers.set("host", new URL(SITE).host);
  const { path, params } = routeFor(new URL(request.url).pathname);
  const response = await (await ROUTES.get(path)!())[request.method](request, { params: Promise.resolve(params) });
  await expectAsDocumented(path, request, response);
  return response;
}

/** The real route files and services in this process, one instance at a time. */
export async function startApi(env: Record<string, string> = {}, given?: StoreLocation) {
  const location = given ?? (await embeddedLocation());
  const services = await createServices(
    readSettings({
      ...settingsFor(location),
      SKILLBENTO_OFFLINE: env.SKILLBENTO_MIRROR ? "0" : "1",
      SKILLBENTO_PATIENCE: String(PATIENCE),
      SKILLBENTO_WORKERS: "0",
      SKILLBENTO_LOG_LEVEL: "silent",
      ...env,
    }),
  );
  setServices(services);
  let closed: Promise<void> | undefined;
  const stop = () => (closed ??= services.close());
  onTestFinished(stop);
  return { ...clientOf(send), services, location, stop };
}
