// The launcher of `skillbento serve`. It adds only what Next cannot do: the socket's address, turns, a log and draining.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { PACKAGE_FOLDER } from "@/lib/engine/assets";
import { messageOf, SkillbentoError } from "@/lib/model/errors";
import { createServices } from "./create-services";
import { admitRequest } from "./http/admit-request";
import { createRequestTurns } from "./http/request-turns";
import { setServices } from "./services";
import type { Settings } from "./settings";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface RunningServer {
  url: string;
  /** Stops taking requests, lets those under way finish, then closes the workers and the database. */
  close(): Promise<void>;
}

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

async function startNext(server: Server, port: number): Promise<Handler> {
  if (!existsSync(path.join(PACKAGE_FOLDER, ".next", "BUILD_ID"))) {
    throw new SkillbentoError("not-built", 500, "The dashboard is not built. Run `npm run build` first.");
  }
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" });
  const { default: next } = await import("next");
  const app = next({ dir: PACKAGE_FOLDER, hostname: "localhost", port, httpServer: server });
  await withoutChatter(() => app.prepare());
  return app.getRequestHandler();
}

/** The services start before Next, so that flags reach them and a bad setting ends the command with its cause. */
export async function serve(settings: Settings): Promise<RunningServer> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MILLISECONDS });
  const services = await createServices(settings);
  setServices(services);
  try {
    const port = await listen(server, settings);
    const handler = startNext(server, port);
    const inTurn = createRequestTurns(settings.trustedProxies);
    server.on("request", (request, response) => {
      if (!admitRequest(request, response, services.log)) return;
      handler.then((handle) => inTurn(request, () => handle(request, response))).catch(() => response.destroy());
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
