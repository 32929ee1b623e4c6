import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { BUILD_FOLDER } from "@/lib/engine/assets";
import { messageOf, SkillbentoError } from "@/lib/model/errors";
import { createServices } from "../create-services";
import { setServices } from "../services";
import type { Settings } from "../settings";
import { createFrontHandler, type Handler } from "./handle-request";
import { loadReportPage, REPORT_PAGE_FILE } from "./report-page";
import { serveAssets } from "./static-assets";

export interface RunningServer {
  url: string;
  /** Stops taking requests, lets those under way finish, then closes the workers and the database. */
  close(): Promise<void>;
}

const BUILD_SETTINGS = path.join(BUILD_FOLDER, ".next", "required-server-files.json");
const DRAIN_MILLISECONDS = 25_000;
const IDLE_SWEEP_MILLISECONDS = 50;
/** Longer than the idle time of common load balancers, which would otherwise reuse a closed connection. */
const KEEP_ALIVE_MILLISECONDS = 65_000;

async function listen(server: Server, { host, port }: Settings): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const isTaken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    const cause = isTaken ? `Port ${port} is already in use` : `Cannot listen on ${host}:${port} (${messageOf(error)})`;
    throw new SkillbentoError("cannot-listen", 500, `${cause}. Choose another with PORT or HOST.`);
  }
}

async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  // A connection that finishes its last request after `close` would otherwise idle until its keep-alive ends.
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MILLISECONDS);
  const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MILLISECONDS);
  await closed;
  clearInterval(sweep);
  clearTimeout(cutOff);
}

/** Next prints its progress as it starts, with no switch, and standard output is for the JSON log. */
async function withoutChatter(start: () => Promise<void>): Promise<void> {
  const { log } = console;
  console.log = () => undefined;
  await start().finally(() => (console.log = log));
}

async function startNext(server: Server, port: number, isDevelopment: boolean): Promise<Handler> {
  if (!isDevelopment && ![BUILD_SETTINGS, REPORT_PAGE_FILE].every(existsSync)) {
    throw new SkillbentoError("not-built", 500, "The dashboard is not built. Run `npm run build` first.");
  }
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: isDevelopment ? "development" : "production" });
  if (!isDevelopment) {
    // As Next's own standalone server does: an installed package has the build's settings, but no next.config.ts.
    const { config } = JSON.parse(readFileSync(BUILD_SETTINGS, "utf8")) as { config: unknown };
    process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
  }
  const { default: next } = await import("next");
  const dir = isDevelopment ? process.cwd() : BUILD_FOLDER;
  const app = next({ dir, dev: isDevelopment, hostname: "localhost", port, httpServer: server });
  await (isDevelopment ? app.prepare() : withoutChatter(() => app.prepare()));
  return app.getRequestHandler();
}

/** Starts the dashboard. In development, pages are compiled on demand from the working folder. */
export async function serve(settings: Settings, isDevelopment = false): Promise<RunningServer> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MILLISECONDS });
  const services = await createServices(settings);
  setServices(services);
  try {
    const port = await listen(server, settings);
    const handler = startNext(server, port, isDevelopment).then((next) => {
      const asset = serveAssets(path.join(BUILD_FOLDER, "assets"));
      return createFrontHandler(services, { next, report: loadReportPage(isDevelopment), asset }, isDevelopment);
    });
    server.on("request", (request, response) => {
      handler.then((handle) => handle(request, response)).catch(() => response.destroy());
    });
    await handler;
    const shownHost = ["0.0.0.0", "::"].includes(settings.host) ? "localhost" : settings.host;
    return {
      url: `http://${shownHost.includes(":") ? `[${shownHost}]` : shownHost}:${port}`,
      close: () => drain(server).then(() => services.close()),
    };
  } catch (error) {
    server.close();
    await services.close();
    throw error;
  }
}
