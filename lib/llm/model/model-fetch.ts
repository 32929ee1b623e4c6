import { SkillbentoError } from "@/lib/model/errors";
import { throughMirror } from "@/lib/net/mirror";
import { inOtherDialect, refusesEffort, withoutEffort } from "./dialects";

interface FetchSettings {
  key: string;
  mirror?: string;
  offline?: boolean;
}

const MAX_REPLY_BYTES = 4 * 1024 * 1024;
/** Local servers take any word as a key. Removing one as short as "none" from a reply would only break its JSON. */
const SHORTEST_REAL_KEY = 10;

export function withoutKey(text: string, key: string | undefined): string {
  const secret = key?.trim();
  return secret ? text.replaceAll(secret, "[key]").replaceAll(secret.replaceAll("/", "\\/"), "[key]") : text;
}

function destinationOf(url: URL, { mirror, offline }: FetchSettings): string {
  if (/^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url.hostname)) return url.href;
  if (offline) {
    throw new SkillbentoError(
      "offline",
      503,
      "SKILLBENTO_OFFLINE is set, so only a model on this machine can be used.",
    );
  }
  return mirror && url.protocol === "https:" ? throughMirror(url, mirror).href : url.href;
}

async function readReply(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length;
    if (size > MAX_REPLY_BYTES) {
      await reader?.cancel();
      throw new SkillbentoError("model-reply-too-large", 502, "The model's reply was over 4 MB.");
    }
    chunks.push(part.value);
  }
  return Buffer.concat(chunks).toString();
}

/**
 * The operator chooses this address, so unlike a skill's it may be a private one. Every reply passes through here,
 * which makes it the one place to remove a key that the server echoes.
 */
export function createModelFetch(settings: FetchSettings): typeof fetch {
  let takesEffort = true;
  const send: typeof fetch = async (input, init) => {
    const url = new URL(input instanceof Request ? input.url : input);
    const hasEffort = takesEffort;
    const request = hasEffort ? String(init?.body) : withoutEffort(String(init?.body));
    // A redirect would carry Anthropic's key header to another host.
    const response = await fetch(destinationOf(url, settings), { ...init, body: request, redirect: "manual" });
    const text = await readReply(response);
    if (hasEffort && !response.ok && refusesEffort(text)) {
      takesEffort = false;
      return send(input, init);
    }
    const reworded = response.status === 400 ? inOtherDialect(request, text) : null;
    if (reworded) return send(input, { ...init, body: reworded });
    const body = settings.key.length >= SHORTEST_REAL_KEY ? withoutKey(text, settings.key) : text;
    return new Response(body || null, { status: response.status, headers: response.headers });
  };
  return send;
}
