import type { z } from "zod";
import type { HttpClient, HttpReply, RequestOptions } from "@/lib/net/http-client";
import { orNull, parseJson } from "../replies";

export interface GithubApi {
  get: HttpClient["get"];
  /** Null on any refusal or fault: nothing depends on the REST API, whose quota is small. */
  json<Shape>(path: string, schema: z.ZodType<Shape>, signal?: AbortSignal): Promise<Shape | null>;
  sendsToken(): boolean;
}

/** GitHub's hosts for the length of one request. */
export function createGithubApi(http: HttpClient, mayUseToken: () => boolean): GithubApi {
  let isRefused = false;
  let isTokenBad = false;
  const sendsToken = (): boolean => http.hasGithubToken && mayUseToken() && !isTokenBad;

  async function get(url: string, options: RequestOptions = {}): Promise<HttpReply> {
    const withGithubToken = sendsToken();
    const reply = await http.get(url, { ...options, withGithubToken });
    if (reply.status !== 401 || !withGithubToken) return reply;
    // An expired token turns even public repositories away.
    isTokenBad = true;
    return http.get(url, options);
  }

  return {
    get,
    sendsToken,
    async json(path, schema, signal) {
      if (isRefused) return null;
      const options = {
        headers: { accept: "application/vnd.github+json" },
        timeoutMs: path.includes("/git/trees/") ? 15_000 : 5_000,
        retries: 1,
        signal,
      };
      const reply = await orNull(get(`https://api.github.com/${path}`, options));
      isRefused = !reply || reply.status === 403 || reply.status === 429 || reply.status >= 500;
      return reply?.status === 200 ? parseJson(reply.body, schema) : null;
    },
  };
}
