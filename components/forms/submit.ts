import { type EventSourceMessage, EventSourceParserStream } from "eventsource-parser/stream";
import type { Progress, RunControl } from "@/lib/model/progress";

export interface SkillChoice {
  name: string;
  path: string;
}

/** The API's error body, or a failure to reach the API, in words for the user. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** With `several-skills`: what there is to choose from. */
    readonly skills: SkillChoice[] = [],
    /** With `no-skill`: the plugins that an audit would check. */
    readonly plugins: SkillChoice[] = [],
  ) {
    super(message);
  }
}

interface ErrorBody {
  error?: { code?: string; message?: string; skills?: SkillChoice[]; plugins?: SkillChoice[] };
}

const UNREACHABLE = "The connection to the server was lost. Check your network, then try again.";

function errorFrom({ error }: ErrorBody, fallback: string): ApiError {
  return new ApiError(error?.code ?? "unknown", error?.message ?? fallback, error?.skills, error?.plugins);
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError("unreachable", UNREACHABLE);
}

async function resultOf<Result>(response: Response): Promise<Result> {
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as Result;
  const body = (await response.json().catch(() => ({}))) as ErrorBody;
  throw errorFrom(body, `The server answered with status ${response.status}. Try again in a moment.`);
}

/** A `Blob` is sent as it is, anything else as JSON. */
function encode(body: object | undefined): { body?: BodyInit; headers: Record<string, string> } {
  if (body === undefined) return { headers: {} };
  if (body instanceof Blob) return { body, headers: { "content-type": "application/octet-stream" } };
  return { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
}

interface RequestOptions {
  method?: "GET" | "POST" | "DELETE";
  body?: object;
  /** Sent as a bearer token. */
  token?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export async function requestJson<Result>(url: string, options: RequestOptions = {}): Promise<Result> {
  const { body, headers } = encode(options.body);
  Object.assign(headers, options.headers);
  if (options.token) headers.authorization = `Bearer ${options.token}`;
  const method = options.method ?? (body ? "POST" : "GET");
  return resultOf(await fetch(url, { method, body, headers, signal: options.signal }));
}

/** Safari cannot loop over a stream. */
async function* eventsOf(body: NonNullable<Response["body"]>): AsyncGenerator<EventSourceMessage> {
  const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

/** Posts to a route that streams `progress` events and ends with `result` or `error`. */
export async function postWithProgress<Result>(
  url: string,
  payload: object,
  control: RunControl = {},
): Promise<Result> {
  const { body, headers } = encode(payload);
  headers.accept = "text/event-stream";
  const response = await fetch(url, { method: "POST", body, headers, signal: control.signal });
  if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream"))
    return resultOf(response);

  for await (const { event: name, data } of eventsOf(response.body)) {
    if (name === "progress") control.onProgress?.(JSON.parse(data) as Progress);
    if (name === "result") return JSON.parse(data) as Result;
    if (name === "error") throw errorFrom(JSON.parse(data) as ErrorBody, "The check failed. Try again.");
  }
  throw new ApiError("unreachable", UNREACHABLE);
}
