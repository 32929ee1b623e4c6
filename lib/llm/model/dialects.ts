interface ChatRequest {
  messages: unknown[];
  max_tokens?: number;
  reasoning_effort?: string;
  output_config?: { effort?: string; format?: unknown };
  response_format?: { type: string; json_schema?: { schema: unknown } };
}

export function schemaInWords(schema: unknown): string {
  return `Reply with nothing but JSON that fits this schema: ${JSON.stringify(schema)}`;
}

/** OpenAI-compatible servers differ on two fields. Rewords a request that was refused for one; null for any other cause. */
export function inOtherDialect(body: string, refusal: string): string | null {
  const request = JSON.parse(body) as ChatRequest;
  const { max_tokens: limit, ...unlimited } = request;
  if (limit !== undefined && refusal.includes("max_completion_tokens")) {
    return JSON.stringify({ ...unlimited, max_completion_tokens: limit });
  }
  const format = request.response_format?.json_schema;
  if (!format || !/response_format|json_schema/.test(refusal)) return null;
  const messages = [...request.messages, { role: "user", content: schemaInWords(format.schema) }];
  return JSON.stringify({ ...request, messages, response_format: { type: "json_object" } });
}

/** Anthropic names `effort`, OpenAI `reasoning_effort`, and Ollama says that the model does not think. */
export function refusesEffort(refusal: string): boolean {
  return /effort|\bthink/i.test(refusal);
}

export function withoutEffort(body: string): string {
  const request = JSON.parse(body) as ChatRequest;
  const format = request.output_config?.format;
  return JSON.stringify({ ...request, reasoning_effort: undefined, output_config: format ? { format } : undefined });
}

/** A server that ignores the schema lets the model put its thoughts, or a code fence, around the JSON. */
export function jsonIn(reply: string): string {
  const text = reply.trimStart().startsWith("<think>") ? reply.slice(reply.indexOf("</think>")) : reply;
  return text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1) || reply;
}
