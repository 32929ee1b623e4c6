import { extensionOf } from "@/lib/skill/scripts/languages";

export type BinaryKind =
  | "program"
  | "bytecode"
  | "pickle"
  | "macros"
  | "image"
  | "font"
  | "media"
  | "dataset"
  | "desktop-metadata"
  | "pdf"
  | "zip"
  | "gzip"
  | "tar"
  | "other-archive"
  | "encrypted"
  | "unknown";

/** Tested against a file's first bytes, read as Latin-1. Names lie; these mostly cannot. */
const SIGNATURES: [BinaryKind, RegExp][] = [
  ["program", /^(?:\x7fELF|MZ|[\xce\xcf]\xfa\xed\xfe|\xfe\xed\xfa[\xce\xcf]|!<arch>|L\0\0\0\x01\x14\x02)/],
  ["bytecode", /^(?:\xca\xfe\xba\xbe|\0asm|dex\n|\x1bLua|[^][\x0a-\x0f]\r\n[\0-\x03]\0\0\0|FasdUAS)/],
  ["pickle", /^\x80[\x02-\x05]/],
  ["macros", /^\xd0\xcf\x11\xe0/],
  ["zip", /^PK(?:\x03\x04|\x05\x06)/],
  ["gzip", /^\x1f\x8b/],
  ["tar", /^[^]{257}ustar/],
  ["other-archive", /^(?:7z\xbc\xaf|Rar!|BZh|\xfd7zXZ|\x28\xb5\x2f\xfd|MSCF|xar!)/],
  ["encrypted", /^(?:Salted__|age-encryption)/],
  ["pdf", /^%PDF-/],
  [
    "image",
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|BM[^]{4}\0\0|\0\0[\x01\x02]\0|II\*\0|MM\0\*|icns|8BPS|[^]{4}ftyp(?:avif|hei[cx]))/,
  ],
  ["font", /^(?:\0\x01\0\0|OTTO|true\0|ttcf|wOF[F2]|[^]{34}LP)/],
  ["media", /^(?:ID3|\xff[\xf1-\xfb]|OggS|fLaC|RIFF|MThd|glTF|\x1a\x45\xdf\xa3|[^]{4}ftyp)/],
  ["dataset", /^(?:SQLite format 3|PAR1|\x93NUMPY|\x89HDF|ARROW1)/],
  ["desktop-metadata", /^(?:\0\0\0\x01Bud1|\0\x05\x16\x07)/],
];

const BY_EXTENSION: [BinaryKind, RegExp][] = [
  ["image", /^(?:png|jpe?g|gif|webp|avif|bmp|ico|icns|tiff?|heic)$/],
  ["font", /^(?:[ot]tf|ttc|woff2?|eot)$/],
  ["media", /^(?:mp[34]|m4a|wav|ogg|flac|mov|webm)$/],
  ["program", /^(?:exe|dll|so|dylib|node|msi|dmg|pyd)$/],
  ["bytecode", /^(?:py[co]|class|wasm)$/],
  ["pickle", /^(?:pkl|pickle|joblib)$/],
];

/** What can neither run nor instruct, so that leaving it unread does not make a scan incomplete. */
const HARMLESS: Partial<Record<BinaryKind, string>> = {
  image: "An image; any text in it is not assessed",
  font: "A font",
  media: "Audio, video or a model; any words in it are not assessed",
  dataset: "A table of data",
  "desktop-metadata": "Metadata left by a file manager or a printer",
};

const UNREADABLE: Partial<Record<BinaryKind, string>> = {
  program: "A compiled program",
  bytecode: "Bytecode",
  pickle: "A pickle, which runs code when it is loaded",
  macros: "An Office container that can hold macros",
  "other-archive": "An archive in a format that is not unpacked",
  encrypted: "Encrypted",
};

export function latin1(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("latin1");
}

export function kindByName(path: string): BinaryKind {
  const extension = extensionOf(path);
  return BY_EXTENSION.find(([, pattern]) => pattern.test(extension))?.[0] ?? "unknown";
}

export function kindOfBinary(path: string, bytes: Uint8Array): BinaryKind {
  const head = latin1(bytes.subarray(0, 262));
  const kind = SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
  if (kind) return kind;
  if (/!\/\w+\/printerSettings\/[^/]+\.bin$/.test(path)) return "desktop-metadata";
  // A harmless name is believed only for a stub too small to hide anything.
  const named = kindByName(path);
  return HARMLESS[named] && bytes.length > 32 ? "unknown" : named;
}

export function whyUnread(kind: BinaryKind): { reason: string; matters: boolean } {
  return { reason: HARMLESS[kind] ?? UNREADABLE[kind] ?? "Binary data of an unknown kind", matters: !HARMLESS[kind] };
}

/** Unzip tools read from the end, so an archive can ride behind a picture. Gives where it starts. */
export function appendedZipAt(bytes: Uint8Array): number {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return buffer.subarray(-1_024).includes("PK\x05\x06\0\0\0\0", 0, "latin1")
    ? buffer.indexOf("PK\x03\x04", 0, "latin1")
    : -1;
}
