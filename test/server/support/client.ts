import { setTimeout as sleep } from "node:timers/promises";
import type { StoreLocation } from "@/lib/store/store";
import { skillText } from "@/test/support/skills";

type Send = (path: string, init?: RequestInit) => Promise<Response>;
type Headers = Record<string, string>;

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

export function settingsFor({ dataDir, databaseUrl = "" }: StoreLocation) {
  return { SKILLBENTO_DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
}

/** An upload of distinct skills. */
export function manySkills(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    path: `skills/shelf-${index}/SKILL.md`,
    text: skillText(`# Steps\n\n1. Sort shelf ${index} by author.\n`, { name: `shelf-${index}` }),
  }));
}

export function eventsIn(text: string) {
  return [...text.matchAll(/^event: (\w+)\ndata: (.*)$/gm)].map(([, event, data = ""]) => ({
    event,
    data: JSON.parse(data),
  }));
}

/** The API as a user's program sees it, over HTTP or in this process. */
export function clientOf(target: string | Send) {
  const send: Send = typeof target === "string" ? (path, init) => fetch(target + path, init) : target;
  async function call(path: string, init?: RequestInit) {
    const response = await send(path, init);
    const { status, headers } = response;
    const text = await response.text();
    return {
      status,
      headers,
      text,
      body: headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined,
    };
  }
  const post = (path: string, body: unknown = {}, headers: Headers = {}) =>
    call(path, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "content-type": "application/json", ...headers },
    });

  return {
    send,
    call,
    post,
    get: (path: string) => call(path),
    delete: (path: string, token?: string) => call(path, { method: "DELETE", headers: token ? bearer(token) : {} }),
    async report(body: object = { input: skillText() }) {
      const reply = await post("/api/reports", body);
      if (reply.status !== 201) throw new Error(`No report: ${reply.status} ${reply.text}`);
      return reply.body;
    },
    /** Waits until the job has ended. */
    async outcomeOf({ id }: { id: string }) {
      for (;;) {
        const { body } = await call(`/api/jobs/${id}`);
        if (body.status !== "queued" && body.status !== "running") return body;
        await sleep(50);
      }
    },
  };
}
