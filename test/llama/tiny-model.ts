// A language model of about 100 kB in GGUF, version 3: one layer of random weights over a vocabulary of bytes.
// It knows nothing, so whatever it writes is nonsense, though the server holds that nonsense to a schema.

const WIDTH = 32;
const HIDDEN_WIDTH = 64;
const ALIGNMENT = 32;
const VALUE_TYPES = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TOKEN_TYPES = { normal: 1, unknown: 2, control: 3, byte: 6 };
const FLOAT32_TENSOR = 0;

const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const float32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const string = (text: string) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const WRITERS = { uint32, int32: uint32, float32, string };

function field(key: string, type: keyof typeof WRITERS, value: string | number | (string | number)[]) {
  const write = WRITERS[type] as (value: unknown) => Buffer;
  const typed = Array.isArray(value)
    ? [uint32(VALUE_TYPES.array), uint32(VALUE_TYPES[type]), uint64(value.length), ...value.map(write)]
    : [uint32(VALUE_TYPES[type]), write(value)];
  return Buffer.concat([string(key), ...typed]);
}

/** Towards printable ASCII, and further towards whatever ends a string, a list, an object or the reply. */
function biasOf(character: string) {
  if ('"]}'.includes(character)) return 2.5;
  return /[!-~]/.test(character) && character !== "\\" ? 0 : -20;
}

const TOKENS = [
  { text: "<unk>", type: TOKEN_TYPES.unknown, bias: -20 },
  { text: "<s>", type: TOKEN_TYPES.control, bias: -20 },
  { text: "</s>", type: TOKEN_TYPES.control, bias: 2 },
  ...Array.from({ length: 256 }, (_, byte) => ({
    text: `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`,
    type: TOKEN_TYPES.byte,
    bias: biasOf(String.fromCharCode(byte)),
  })),
  // The tokenizer writes a space as this.
  { text: "▁", type: TOKEN_TYPES.normal, bias: 0 },
];

function tensorsOf(seed: number) {
  const noise = () => ((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5) * 0.05;
  const matrix = (name: string, columns: number, rows: number, firstColumn: (row: number) => number = noise) => ({
    name,
    shape: [columns, rows],
    values: Float32Array.from({ length: columns * rows }, (_, at) =>
      at % columns ? noise() : firstColumn(at / columns),
    ),
  });
  const norm = (name: string) => ({ name, shape: [WIDTH], values: new Float32Array(WIDTH).fill(1) });
  return [
    // The architecture has no output bias. Every embedding is near (1, 0, 0, …), so the first column acts as one.
    matrix("token_embd", WIDTH, TOKENS.length, () => 1),
    matrix("output", WIDTH, TOKENS.length, (row) => TOKENS[row].bias / Math.sqrt(WIDTH)),
    ...["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"].map(norm),
    ...["q", "k", "v", "output"].map((part) => matrix(`blk.0.attn_${part}`, WIDTH, WIDTH)),
    ...["gate", "up"].map((part) => matrix(`blk.0.ffn_${part}`, WIDTH, HIDDEN_WIDTH)),
    matrix("blk.0.ffn_down", HIDDEN_WIDTH, WIDTH),
  ];
}

export function tinyModel(seed = 1): Buffer {
  const ofTokens = <Key extends "text" | "type">(key: Key) => TOKENS.map((token) => token[key]);
  const fields = [
    field("general.architecture", "string", "llama"),
    field("llama.context_length", "uint32", 131_072),
    field("llama.embedding_length", "uint32", WIDTH),
    field("llama.feed_forward_length", "uint32", HIDDEN_WIDTH),
    field("llama.block_count", "uint32", 1),
    field("llama.attention.head_count", "uint32", 1),
    field("llama.attention.layer_norm_rms_epsilon", "float32", 1e-5),
    field("tokenizer.ggml.model", "string", "llama"),
    field("tokenizer.ggml.tokens", "string", ofTokens("text")),
    field("tokenizer.ggml.token_type", "int32", ofTokens("type")),
  ];
  const tensors = tensorsOf(seed);
  let offset = 0;
  const index = tensors.flatMap(({ name, shape, values }) => {
    const entry = [
      string(`${name}.weight`),
      uint32(shape.length),
      ...shape.map(uint64),
      uint32(FLOAT32_TENSOR),
      uint64(offset),
    ];
    // Each is a multiple of the alignment in size, so none needs padding.
    offset += values.byteLength;
    return entry;
  });
  const head = Buffer.concat([
    Buffer.from("GGUF"),
    uint32(3),
    uint64(tensors.length),
    uint64(fields.length),
    ...fields,
    ...index,
  ]);
  const padding = Buffer.alloc((ALIGNMENT - (head.length % ALIGNMENT)) % ALIGNMENT);
  return Buffer.concat([head, padding, ...tensors.map(({ values }) => Buffer.from(values.buffer))]);
}
