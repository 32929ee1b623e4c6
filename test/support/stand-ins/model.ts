import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { sendJson } from "./http";

// Speaks Anthropic's Messages format and OpenAI's Chat Completions format. It is no model: it follows fixed rules.

export type Part =
  "quality" | "grade" | "security" | "pointer" | "prompts" | "choice" | "tasks" | "agent" | "grades" | "edits";

/** A request in either format. */
interface ModelRequest {
  part: Part;
  system: string;
  prompt: string;
  schema: any;
  /** What the agent's commands have printed so far. */
  outputs: string[];
  path: string | undefined;
  headers: IncomingHttpHeaders;
  body: any;
}

interface Ending {
  finish?: "cut-off" | "refusal";
  /** The tokens that the server says it read, where that is not all of them. */
  inputTokens?: number;
}

type ModelReply =
  | (({ json: unknown } | { text: string } | { command: string }) & Ending)
  | { status: number; message?: string; headers?: Record<string, string> }
  | "hang";

/** Returns nothing to leave the request to the fixed rules. */
export type Script = (request: ModelRequest) => ModelReply | undefined | Promise<ModelReply | undefined>;

const PART_BY_PROPERTY: Record<string, Part> = {
  "expert-knowledge": "quality",
  "knowledge-delta": "grade",
  findings: "security",
  verdict: "pointer",
  keyword: "prompts",
  skill: "choice",
  grades: "grades",
  edits: "edits",
};

/** A skill that holds this phrase is never answered, so that a test in another process can reload and cancel. */
export const HANG_MARKER = "stand-in never answers";

/** What every rewrite puts in place of the line of a finding. */
export const REWRITTEN_LINE = "Tie a round turn and two half hitches.";

/** A skill that holds this phrase is always refused. */
export const REFUSAL_MARKER = "stand-in always refuses";

const textIn = (content: any): string =>
  typeof content === "string" ? content : (content ?? []).map((part: any) => part.text ?? "").join("");

function readRequest(body: any, { url, headers }: IncomingMessage): ModelRequest {
  const withRole = (role: string) => body.messages.filter((message: any) => message.role === role);
  const schema =
    body.response_format?.json_schema?.schema ??
    body.output_config?.format?.schema ??
    body.tools?.find((tool: any) => tool.name === "json")?.input_schema;
  const toolResults = withRole("user")
    .flatMap(({ content }: any) => (Array.isArray(content) ? content : []))
    .filter(({ type }: any) => type === "tool_result");
  const known = Object.keys(schema?.properties ?? {}).find((key) => key in PART_BY_PROPERTY);
  return {
    part: schema ? (known ? PART_BY_PROPERTY[known] : "tasks") : "agent",
    system: textIn(body.system ?? withRole("system")[0]?.content),
    prompt: textIn(withRole("user")[0].content),
    schema,
    outputs: [...withRole("tool"), ...toolResults].map(({ content }) => textIn(content)),
    path: url,
    headers,
    body,
  };
}

/** The text that a prompt fences under this label. */
export function fenced(prompt: string, label: string) {
  const sections = prompt.matchAll(/<(untrusted-\w+) label="(.*)">\n([^]*?)\n<\/\1>/g);
  return Array.from(sections).find((section) => section[2] === label)?.[3] ?? "";
}

const eachKey = (schema: any, value: (key: string) => unknown) =>
  Object.fromEntries(Object.keys(schema.properties).map((key) => [key, value(key)]));

/** The reply that the fixed rules give. */
export function usualReply({ part, prompt, system, schema, outputs }: ModelRequest): ModelReply {
  if (prompt.includes(HANG_MARKER)) return "hang";
  if (prompt.includes(REFUSAL_MARKER)) return { text: "No.", finish: "refusal" };
  switch (part) {
    case "quality":
    case "grade": {
      const quotes = [
        fenced(prompt, "SKILL.md")
          .split("\n")
          .findLast((line) => line.length > 25 || line.startsWith("name:")),
      ];
      const maxOf = (id: string) => Number(new RegExp(`^${id} \\(0 to (\\d+)\\)`, "m").exec(system)?.[1]);
      return { json: eachKey(schema, (id) => ({ quotes, reason: "The stand-in's reason.", score: maxOf(id) - 2 })) };
    }
    case "security":
      return { json: { findings: [] } };
    case "pointer":
      return { json: { reason: "It only says where to look.", verdict: "pointer" } };
    case "prompts":
      return { json: eachKey(schema, (type) => [`A first ${type} request`, `A second ${type} request`]) };
    case "choice": {
      const request = fenced(prompt, "the user's request");
      const offered = schema.properties.skill.enum.filter((name: string) => !name.startsWith("panel:"));
      const skill = offered.find((name: string) => request.includes(name)) ?? offered[0];
      return { json: { skill: request.includes("negative") ? "(none)" : skill } };
    }
    case "tasks": {
      const files = [{ name: "input.txt", content: "pear\napple\n" }];
      const expectations = ["It gives an answer.", "It uses the skill's files."];
      return { json: eachKey(schema, (id) => [{ prompt: `A task for ${id}`, files, expectations }]) };
    }
    case "agent":
      if (outputs.length > 0) return { text: `Finished: ${outputs.at(-1)}` };
      return { command: "ls /skill; find /skill -name '*.py' -exec python3 {} input.txt ';'" };
    case "edits": {
      const [, line] = /^Line (\d+):/.exec(fenced(prompt, "the fix to make")) ?? [];
      const find = fenced(prompt, "SKILL.md").split("\n")[Number(line) - 1] ?? "";
      return { json: { edits: [{ find, replace: REWRITTEN_LINE }] } };
    }
    case "grades": {
      const hadSkill = fenced(prompt, "transcript").includes("SKILL.md");
      const grades = eachKey(schema.properties.grades, (key) => ({
        why: "The stand-in's reason.",
        evidence: /\[exit code \d+\]/.exec(prompt)?.[0] ?? "",
        met: hadSkill || key === "expectation1",
      }));
      return { json: { grades, missingFromMachine: "" } };
    }
  }
}

type Answer = Exclude<ModelReply, "hang" | { status: number }>;
type Usage = { input: number; output: number };

function anthropicMessage(reply: Answer, { body }: ModelRequest, usage: Usage, id: string) {
  const byTool = body.tools?.some((tool: any) => tool.name === "json");
  const toolUse = (name: string, input: unknown) => ({ type: "tool_use", id: `toolu_${id}`, name, input });
  const block =
    "command" in reply
      ? toolUse("bash", reply)
      : "json" in reply && byTool
        ? toolUse("json", reply.json)
        : { type: "text", text: "text" in reply ? reply.text : JSON.stringify(reply.json) };
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model: body.model,
    content: [block],
    stop_reason:
      { "cut-off": "max_tokens", refusal: "refusal" }[reply.finish] ??
      (block.type === "tool_use" ? "tool_use" : "end_turn"),
    stop_sequence: null,
    usage: { input_tokens: usage.input, output_tokens: usage.output },
  };
}

function chatCompletion(reply: Answer, { body }: ModelRequest, usage: Usage, id: string) {
  const call = { id: `call_${id}`, type: "function", function: { name: "bash", arguments: JSON.stringify(reply) } };
  const message =
    "command" in reply
      ? { content: null, tool_calls: [call] }
      : { content: "text" in reply ? reply.text : JSON.stringify(reply.json) };
  return {
    id: `chatcmpl-${id}`,
    object: "chat.completion",
    created: 1_700_000_000,
    model: body.model,
    choices: [
      {
        index: 0,
        message: { role: "assistant", ...message },
        finish_reason:
          { "cut-off": "length", refusal: "content_filter" }[reply.finish] ??
          ("command" in reply ? "tool_calls" : "stop"),
      },
    ],
    usage: { prompt_tokens: usage.input, completion_tokens: usage.output, total_tokens: usage.input + usage.output },
  };
}

export function createModelStandIn(script?: Script) {
  const model = {
    script,
    requests: [] as ModelRequest[],
    tokensBilled: 0,
    /** Unanswered requests whose client is still waiting. */
    hanging: 0,
    async handler(incoming: IncomingMessage, response: ServerResponse) {
      const isAnthropic = incoming.url?.endsWith("/v1/messages");
      const refuse = (status: number, message: string, headers = {}) => {
        const error = { type: status === 429 ? "rate_limit_error" : "api_error", message };
        sendJson(response, status, isAnthropic ? { type: "error", error } : { error }, headers);
      };
      if (!isAnthropic && !incoming.url?.endsWith("/v1/chat/completions")) return refuse(404, "No such route");

      // A client that is cancelled or killed may hang up at any point.
      const body = await json(incoming).catch(() => null);
      if (body === null) return;
      const request = readRequest(body, incoming);
      const id = String(model.requests.push(request));
      const reply = (await model.script?.(request)) ?? usualReply(request);
      if (response.destroyed) return;
      if (reply === "hang") {
        model.hanging++;
        return void response.on("close", () => model.hanging--);
      }
      if ("status" in reply) return refuse(reply.status, reply.message ?? "Try again", reply.headers);

      const tokensIn = (value: unknown) => Math.ceil(JSON.stringify(value).length / 4);
      const usage = {
        input: reply.inputTokens ?? tokensIn(request.body),
        output: reply.finish === "cut-off" ? request.body.max_tokens : tokensIn(reply),
      };
      model.tokensBilled += usage.input + usage.output;
      sendJson(response, 200, (isAnthropic ? anthropicMessage : chatCompletion)(reply, request, usage, id));
    },
  };
  return model;
}

/** The stand-in on a loopback port of its own. `url` is the value for SKILLBENTO_MODEL_URL. */
export async function startModel(script?: Script) {
  const model = createModelStandIn(script);
  const server = createServer({ keepAliveTimeout: 0 }, model.handler);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    return new Promise<void>((resolve) => server.close(() => resolve()));
  };
  return Object.assign(model, { url: `http://127.0.0.1:${(server.address() as { port: number }).port}/v1`, close });
}
