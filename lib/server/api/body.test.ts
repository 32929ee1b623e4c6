import { expect, it, onTestFinished, vi } from "vitest";
import { sourceMemory } from "@/lib/capacity/memory";
import { asClient, occupy } from "@/test/support/capacity";
import { BODY_LIMITS, discardBody, parseJson, readBody, validate } from "./body";
import { matchRequestSchema, submissionSchema } from "./requests";

const MEGABYTE = new Uint8Array(1024 * 1024);

function upload(megabytes: number, headers = {}) {
  const sent = { megabytes: 0 };
  const body = new ReadableStream({
    pull: (stream) => (sent.megabytes++ < megabytes ? stream.enqueue(MEGABYTE) : stream.close()),
  });
  return { sent, request: new Request("http://skillbento.invalid", { method: "POST", headers, body, duplex: "half" }) };
}

it("stops reading an endless body at the limit, and names it", async () => {
  const { sent, request } = upload(Infinity);
  await expect(readBody(request, BODY_LIMITS.text)).rejects.toMatchObject({
    status: 413,
    message: expect.stringContaining("8 MB"),
  });
  expect(sent.megabytes).toBeLessThan(12);
});

it("refuses by the declared length without reading", async () => {
  const { request } = upload(1, { "content-length": String(10 ** 10) });
  await expect(readBody(request, BODY_LIMITS.text)).rejects.toMatchObject({ status: 413 });
  expect(request.bodyUsed).toBe(false);
});

it("turns large uploads away while others fill the memory budget, but never small ones", async () => {
  const send = (megabytes) => asClient("me", () => readBody(upload(megabytes).request, BODY_LIMITS.text));
  const release = occupy(sourceMemory, "another", 420 * MEGABYTE.length);
  await expect(send(2)).rejects.toMatchObject({ status: 503 });
  expect(await send(1)).toHaveLength(MEGABYTE.length);
  await release();
  expect(await send(2)).toHaveLength(2 * MEGABYTE.length);
});

it("ends an upload that stalls, and lets a slow one finish", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const trickle = (bytes) => {
    let chunks = 0;
    const pull = (stream) =>
      new Promise((resolve) => setTimeout(resolve, 4_000)).then(() =>
        chunks++ < 10 ? stream.enqueue(new Uint8Array(bytes)) : stream.close(),
      );
    const init = { method: "POST", body: new ReadableStream({ pull }), duplex: "half" };
    return readBody(new Request("http://skillbento.invalid", init), BODY_LIMITS.text).catch((error) => error);
  };
  const [stalled, slow] = [trickle(1), trickle(50_000)];
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await stalled).toMatchObject({ status: 408, code: "upload-stalled" });
  expect(await slow).toHaveLength(500_000);
});

it("takes the rest of a refused body, so that a browser reads the refusal, but not without end", async () => {
  const [finite, endless] = [upload(20), upload(Infinity)];
  await expect(readBody(finite.request, BODY_LIMITS.text)).rejects.toMatchObject({ status: 413 });
  await Promise.all([discardBody(finite.request), discardBody(endless.request)]);
  expect(finite.sent.megabytes).toBeGreaterThan(20);
  expect(endless.sent.megabytes).toBeLessThan(210);
});

it("refuses a flood of JSON values, but not the same characters inside a string", () => {
  expect(() => parseJson(Buffer.from("[".repeat(600_000)))).toThrow(/500,000 JSON values/);
  const text = '"\\[{,'.repeat(600_000);
  expect(parseJson(Buffer.from(JSON.stringify(text))) === text).toBe(true);
});

it("names the encoding as the fault, rather than reading other text than was sent", () => {
  const text = '{"input": "café"}';
  expect(() => parseJson(Buffer.from(text, "latin1"))).toThrow(/not UTF-8/);
  expect(() => parseJson(Buffer.from(`\ufeff${text}`, "utf16le"))).toThrow(/not UTF-8/);
  expect(parseJson(Buffer.from(`\ufeff${text}`))).toEqual({ input: "café" });
});

it("takes a null field as unset", () => {
  const submission = validate(submissionSchema, { input: "acme/skills", files: null, environment: null });
  expect(submission).toMatchObject({ input: "acme/skills", environment: "coding-agent" });
  expect(() => validate(matchRequestSchema, { name: null, tested: null, current: "" })).toThrow(/^"tested"/);
});
