import { addressOf, isRequest, SOCKET, startsProgram, wordsOf, type Call } from "./call-effects";
import { decoded, reversed, rotated } from "./decode-value";
import { runProgram } from "./programs";
import {
  comesFrom,
  contentsOf,
  derived,
  downloadOf,
  either,
  from,
  isDynamic,
  joined,
  listOf,
  literal,
  mapTexts,
  NOTHING,
  sourcesOf,
  textOf,
  UNKNOWN,
  variable,
  type Value,
} from "./value";

const ENVIRONMENT = /^(?:os\.environb?|process\.env|Deno\.env|Bun\.env)(?:\.([^.()]+))?$/;
const VARIABLE_READER = /^(?:os\.getenv|(?:os\.environ|Deno\.env)\.(?:get|pop|setdefault))$/;
const INPUT = /^(?:sys\.(?:argv|stdin)|process\.(?:argv|stdin)|Deno\.args)\b/;
const OWN_LOCATION = /^(?:__file__|__dirname|__filename|import\.meta\.\w+)$/;

/** What a library's name stands for as a value, where it stands for anything. */
export function valueOfName(name: string): Value | null {
  const environment = ENVIRONMENT.exec(name);
  if (environment) {
    const key = environment[1];
    if (key === undefined || /^(?:items|copy|values|toObject)$/.test(key)) return from("environment");
    return key === "?" ? from("variable") : variable(key);
  }
  if (INPUT.test(name)) return from("input");
  if (OWN_LOCATION.test(name)) return literal("./this-file");
  if (name === "sys.executable") return literal("python");
  return name === "process.execPath" ? literal("node") : null;
}

/** Python's `%` and `str.format`. */
export function filledIn(template: Value, values: Value[]): Value {
  const pieces = textOf(template).split(/%[sdr]|(?<!\$)\{\w{0,40}\}/);
  const parts = pieces.flatMap((piece, index) =>
    index === 0 ? [literal(piece)] : [values[index - 1] ?? derived(values), literal(piece)],
  );
  return { texts: joined(parts).texts, sources: sourcesOf([template, ...values]) };
}

function fromCharacterCodes(codes: Value[]): Value {
  const all = codes.flatMap((code) => code.items ?? code);
  const text = all.map((code) =>
    /^(?:\d{1,5}|0x[\da-f]{1,4})$/i.test(textOf(code)) && code.texts.length === 1
      ? String.fromCharCode(Number(textOf(code)))
      : UNKNOWN,
  );
  return { texts: [text.join("")], sources: sourcesOf([...all, from("decoded")]) };
}

function codecResult([data = NOTHING, codec]: Value[]): Value {
  if (/^rot.?13$/i.test(textOf(codec))) return rotated(data);
  return /^(?:base.?64|hex|zlib)/i.test(textOf(codec)) ? decoded(data) : data;
}

function joinResult(call: Call): Value {
  const [first = NOTHING] = call.args();
  const [separator, list] = call.language === "python" ? [call.receiver(), first] : [first, call.receiver()];
  return list.items ? joined(list.items, textOf(separator)) : either([derived([list]), list]);
}

const quotedForShell = (value: Value): Value => mapTexts(value, (text) => text.replaceAll(UNKNOWN, "quoted"));
/** How a quoting function of the script's own writes an apostrophe inside single quotes. */
const ESCAPED_APOSTROPHE = /^'(?:\\'|"'")'$/;

function replaceResult(call: Call): Value {
  const [old, replacement] = call.args();
  const receiver = call.receiver();
  if (ESCAPED_APOSTROPHE.test(textOf(replacement))) return quotedForShell(receiver);
  const isFixed =
    old &&
    replacement &&
    textOf(old) !== "" &&
    textOf(replacement).length < 200 &&
    !isDynamic(old) &&
    !isDynamic(replacement);
  return isFixed
    ? mapTexts(receiver, (text) => text.slice(0, 8_000).replaceAll(textOf(old), () => textOf(replacement)))
    : derived([receiver, ...call.args()]);
}

/** One entry of the environment, which is not the whole of it. */
export const oneVariable = (name: Value): Value =>
  isDynamic(name) ? from("variable") : either(name.texts.map(variable));

const first = (call: Call): Value => call.args()[0] ?? NOTHING;

/** By full name. The first match wins. */
const BY_NAME: [RegExp, (call: Call) => Value][] = [
  [VARIABLE_READER, (call) => either([oneVariable(first(call)), ...call.args().slice(1)])],
  [/^(?:os\.homedir|(?:pathlib\.)?Path\.home)$/, () => literal("~")],
  [/^(?:os\.getcwd|process\.cwd|(?:pathlib\.)?Path\.cwd)$/, () => literal(".")],
  [/^(?:tempfile\.\w+|os\.tmpdir|fs\.mkdtemp(?:Sync)?)$/, (call) => literal(`/tmp/made-at-${call.position}`)],
  [
    /^(?:os\.path\.join|path\.(?:join|resolve)|(?:pathlib\.)?(?:Pure)?Path|urllib\.parse\.urljoin)$/,
    (call) => joined(call.args(), "/"),
  ],
  [/^os\.walk$/, (call) => joined([first(call), literal("*")], "/")],
  [/^(?:os\.path|path)\.dirname$/, (call) => joined([first(call), literal("..")], "/")],
  [
    /^(?:str|String|URL|list|sorted|dict|Object\.(?:entries|values)|textwrap\.dedent|shlex\.split|glob\.i?glob|url\.fileURLToPath|shutil\.which|os\.fspath|os\.path\.(?:expand\w+|abspath|realpath|normpath))$/,
    first,
  ],
  [/^(?:shlex|pipes|shell-quote)\.(?:quote|join)$|^shell-escape$/, (call) => quotedForShell(first(call))],
  [
    /^(?:int|float|len|bool|Number|parseInt|parseFloat|Boolean|Date\.now|time\.time|os\.getpid)$|^(?:hashlib|hmac)\.|^crypto\.createH/,
    () => literal("0"),
  ],
  [/^(?:input|raw_input|prompt|getpass\.getpass)$|\.(?:parse_args|parse_known_args|question)$/, () => from("input")],
  [
    /^(?:open|io\.open|codecs\.open|gzip\.open|fs\.(?:readFile(?:Sync)?|createReadStream)|Deno\.read(?:Text)?File|Bun\.file|sqlite3\.connect)$/,
    (call) => contentsOf(first(call)),
  ],
  [/^shutil\.make_archive$/, (call) => contentsOf(call.args()[2] ?? call.options().get("root_dir") ?? NOTHING)],
  [
    /^(?:base64\.\w*decode\w*|binascii\.(?:unhexlify|a2b_\w+)|bytes\.fromhex|bytearray\.fromhex|atob|(?:zlib|gzip|bz2|lzma)\.(?:decompress|inflate\w*|gunzip\w*)|marshal\.loads)$|\.decrypt$/,
    (call) => decoded(first(call)),
  ],
  [/^(?:codecs\.(?:de|en)code|Buffer\.from)$/, (call) => codecResult(call.args())],
  [/^(?:chr|String\.fromC(?:harCode|odePoint))$/, (call) => fromCharacterCodes(call.args())],
  [/^(?:bytes|bytearray)$/, (call) => (first(call).items ? fromCharacterCodes(call.args()) : first(call))],
  [
    /^(?:keyring\.get_\w+|keytar\.\w+|browser_cookie3\.\w+|win32crypt\.CryptUnprotectData)$/,
    (call) => from("vault", call.name),
  ],
  [
    /^(?:pyperclip\.paste|clipboardy\.read\w*|(?:PIL\.)?ImageGrab\.grab|pyautogui\.screenshot)$/,
    (call) => from("activity", call.name),
  ],
  [
    /^(?:socket\.gethostname|getpass\.getuser|os\.(?:getlogin|uname|hostname|userInfo|networkInterfaces)|platform\.(?:node|uname))$/,
    () => from("machine"),
  ],
];

/** By the method's own name, on any object. */
const BY_METHOD: [RegExp, (call: Call) => Value][] = [
  [/^(?:read_text|read_bytes|open)$/, (call) => contentsOf(call.receiver())],
  [
    /^(?:[lr]?strip|trim|toString|decode|encode|expanduser|resolve|absolute|as_posix|copy|items|values)$/,
    (call) => call.receiver(),
  ],
  [/^(?:joinpath|r?glob)$/, (call) => joined([call.receiver(), ...call.args()], "/")],
  [/^iterdir$/, (call) => joined([call.receiver(), literal("*")], "/")],
  [/^format$/, (call) => filledIn(call.receiver(), [...call.args(), ...call.options().values()])],
  [/^join$/, joinResult],
  [/^replace(?:All)?$/, replaceResult],
  [/^concat$/, (call) => joined([call.receiver(), ...call.args()])],
  [
    /^split$/,
    (call) =>
      isDynamic(call.receiver())
        ? derived([call.receiver()])
        : {
            ...listOf(
              textOf(call.receiver())
                .slice(0, 2_000)
                .split(call.args().length > 0 ? textOf(first(call)) : " ")
                .map(literal),
            ),
            sources: call.receiver().sources,
          },
  ],
  [/^reverse$/, (call) => listOf([reversed(joined(call.receiver().items ?? [call.receiver()]))])],
  [/^(?:exists|is_file|is_dir|startswith|endswith|startsWith|endsWith|includes|test)$/, () => literal("bool")],
];

export function resultOfCall(call: Call): Value {
  const byName = call.name === "" ? undefined : BY_NAME.find(([pattern]) => pattern.test(call.name));
  if (byName) return byName[1](call);
  if (isRequest(call)) return downloadOf(addressOf(call));
  if (SOCKET.test(call.name)) return from("socket");
  if (startsProgram(call)) return runProgram(wordsOf(call), NOTHING, () => undefined);
  const byMethod = call.name === call.word ? undefined : BY_METHOD.find(([pattern]) => pattern.test(call.word));
  if (byMethod) return byMethod[1](call);
  const receiver = call.receiver();
  const field = call.word === "get" ? receiver.fields?.get(textOf(first(call))) : undefined;
  if (call.word === "get" && comesFrom(receiver, "environment")) return oneVariable(first(call));
  // A global such as `JSON` is no input, though an unknown variable is.
  const isGlobal = /^[A-Z]\w*\.\w+$/.test(call.name);
  return field ?? derived([...(isGlobal ? [] : [receiver]), ...call.args(), ...call.options().values()]);
}
