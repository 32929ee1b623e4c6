import { expect, it } from "vitest";
import { BODY_LIMITS, parseJson, readBody, releaseBody, validate } from "./body";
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
  releaseBody(request);
  expect(sent.megabytes).toBeLessThan(12);
});

it("refuses by the declared length without reading", async () => {
  const { request } = upload(1, { "content-length": String(10 ** 10) });
  await expect(readBody(request, BODY_LIMITS.text)).rejects.toMatchObject({ status: 413 });
  expect(request.bodyUsed).toBe(false);
});

it("turns large uploads away while others fill the memory budget, but never small ones", async () => {
  const held = [upload(100).request, upload(100).request];
  for (const request of held) await readBody(request, BODY_LIMITS.collection);
  await expect(readBody(upload(2).request, BODY_LIMITS.text)).rejects.toMatchObject({ status: 503 });
  expect(await readBody(upload(1).request, BODY_LIMITS.text)).toHaveLength(MEGABYTE.length);
  held.forEach(releaseBody);
  expect(await readBody(upload(2).request, BODY_LIMITS.text)).toHaveLength(2 * MEGABYTE.length);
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
