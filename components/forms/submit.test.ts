import { afterEach, describe, expect, it, vi } from "vitest";
import { asApiError, postWithProgress, requestJson } from "./submit";

/** Sends one byte at a time, so that every event and character is split. */
function replyWithEvents(text: string) {
  const body = new ReadableStream({
    start(controller) {
      for (const byte of new TextEncoder().encode(text)) controller.enqueue(Uint8Array.of(byte));
      controller.close();
    },
  });
  vi.stubGlobal("fetch", async () => new Response(body, { headers: { "content-type": "text/event-stream" } }));
}

afterEach(() => vi.unstubAllGlobals());

describe("postWithProgress", () => {
  it("passes on progress and returns the result", async () => {
    replyWithEvents(
      ': ping\n\nevent: progress\ndata: {"step":"fetch","message":"技能"}\n\nevent: result\ndata: {"id":"a"}\n\n',
    );
    const onProgress = vi.fn();
    expect(await postWithProgress("/api/reports", {}, { onProgress })).toEqual({ id: "a" });
    expect(onProgress.mock.calls).toEqual([[{ step: "fetch", message: "技能" }]]);
  });

  it("throws an error event with the skills to choose from", async () => {
    const error = { code: "several-skills", message: "Choose.", skills: [{ name: "a", path: "skills/a" }] };
    replyWithEvents(`event: error\ndata: ${JSON.stringify({ error })}\n\n`);
    await expect(postWithProgress("/api/reports", {})).rejects.toMatchObject(error);
  });

  it("reports a stream that ends early", async () => {
    replyWithEvents('event: progress\ndata: {"step":"fetch","message":"x"}\n\n');
    await expect(postWithProgress("/api/reports", {})).rejects.toMatchObject({ code: "unreachable" });
  });
});

describe("requestJson", () => {
  it("names the status of a reply that is not ours", async () => {
    vi.stubGlobal("fetch", async () => new Response("<h1>Bad gateway</h1>", { status: 502 }));
    await expect(requestJson("/api/health")).rejects.toThrow("status 502");
  });

  it("puts a network failure into words", () => {
    expect(asApiError(new TypeError("Failed to fetch")).message).toMatch(/try again/);
  });
});
