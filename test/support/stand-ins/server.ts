import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { createGithubStandIn } from "./github";
import { createGitlabStandIn } from "./gitlab";
import { send, type Handler } from "./http";
import { createClawhubStandIn, createSkillmdStandIn } from "./registries";
import { createSkillTesterStandIn } from "./skilltester";

export interface SeenRequest {
  host: string;
  /** The outside address. */
  url: string;
  headers: IncomingHttpHeaders;
}

/** A loopback mirror: `/HOST/PATH` stands in for `https://HOST/PATH`. Give its `url` as `SKILLBENTO_MIRROR`. */
export async function startStandIns({ port = 0 } = {}) {
  const hosts = {
    github: createGithubStandIn(),
    gitlab: createGitlabStandIn(),
    clawhub: createClawhubStandIn(),
    skillmd: createSkillmdStandIn(),
    skilltester: createSkillTesterStandIn(),
  };
  const builtIn: Record<string, Handler> = {
    ...hosts.github.handlers,
    "gitlab.com": hosts.gitlab.handler,
    "clawhub.ai": hosts.clawhub.handler,
    "api.skillmd.com": hosts.skillmd.handler,
    "skilltester.ai": hosts.skilltester.handler,
  };
  const routes = new Map<string, Handler>();
  const files = new Map<string, string | Uint8Array>();
  const requests: SeenRequest[] = [];

  const server = createServer(async (request, response) => {
    try {
      const url = new URL(`https:/${request.url}`);
      requests.push({ host: url.host, url: url.href, headers: request.headers });
      const file = files.get(url.href) ?? files.get(url.origin + url.pathname);
      const handler = routes.get(url.host) ?? builtIn[url.host];
      if (file !== undefined) send(response, 200, file);
      else if (handler) await handler(request, response, url);
      else send(response, 404, "Not found");
    } catch (error) {
      if (response.headersSent) response.destroy();
      else send(response, 500, String(error));
    }
  });
  // An idle connection that the server closes can be reused by a busy client in the same instant.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    ...hosts,
    /** Takes over a whole host. */
    route: (host: string, handler: Handler) => void routes.set(host, handler),
    /** Serves fixed content at one address, on any host. */
    file: (url: string, content: string | Uint8Array) => void files.set(url, content),
    reset() {
      Object.values(hosts).forEach((host) => host.reset());
      routes.clear();
      files.clear();
      requests.length = 0;
    },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

export type StandIns = Awaited<ReturnType<typeof startStandIns>>;
