import { unescape } from "@/lib/skill/scripts/escapes";
import { languageNamed, type ScriptLanguage } from "@/lib/skill/scripts/languages";
import { decoded, reversed, rotated } from "./decode-value";
import type { Emit } from "./effect";
import { runConnection, runCopyToHost, runDownloader } from "./transfers";
import {
  contentsOf,
  derived,
  either,
  from,
  joined,
  literal,
  mapTexts,
  NOTHING,
  textOf,
  UNKNOWN,
  variable,
  type Value,
} from "./value";

interface Invocation {
  program: string;
  args: Value[];
  /** The arguments that are not options. */
  operands: Value[];
  /** The arguments as one line. */
  line: string;
  input: Value;
  emit: Emit;
}

const WRAPPER =
  /^(?:sudo|doas|pkexec|env|nohup|time|exec|command|builtin|nice|setsid|timeout|stdbuf|busybox|xargs|\$)$/;
const WRAPPER_OPTION = /^(?:-|\w+=|\d+[smh]?$|\{\}$|root$)/;
const INTERPRETER =
  /^(?:(?:ba|z|da|k|a|fi|c|tc)?sh|python[\d.]*|node|deno|bun|ruby|perl|php|pwsh|powershell|osascript|cmd|source|\.)$/;
const INLINE_CODE_OPTION = /^(?:-[a-z]{0,3}c|-e|--eval|-r|-command|\/c)$/i;
/** Options whose value is a key or a pattern to leave out, and so is not read as data. */
const OPTION_WITH_VALUE = /^(?:-i|--exclude|--identity|-x)$/;
const VAULT =
  /^(?:security (?:dump-keychain|find-(?:generic|internet)-password|export)|gh auth token|gcloud auth (?:application-default )?print-|aws configure (?:get|export-credentials)|az account get-access-token|git credential(?:-\w+)? (?:fill|get)|gpg .{0,40}--export-secret|secret-tool (?:lookup|search)|op (?:read|item get)|pass show|kubectl config view .{0,20}--raw|kubectl get secrets?\b.{0,200} (?:-o|--output))/;
const PASSWORD_DIALOG = /^osascript .{0,300}hidden answer/;
const MAX_LINE_LENGTH = 4_000;

const isOption = (value: Value): boolean => /^-./.test(textOf(value));

/** PowerShell takes any beginning of an option's name. */
const isEncodedOption = (word: string): boolean =>
  word.length > 1 && ["-ec", "-encodedcommand"].some((option) => option.startsWith(word.toLowerCase()));

function interpret({ program, args, operands, input, emit }: Invocation): Value {
  const language: ScriptLanguage = languageNamed(program) ?? "bash";
  const isShell = language === "bash" || language === "powershell";
  // What follows a script's path is the script's own: `pwsh setup.ps1 -Environment x`.
  const scriptAt = args.findIndex((value) => /^-file$|\.ps1$/i.test(textOf(value)));
  const ownArgs = language === "powershell" && scriptAt !== -1 ? args.slice(0, scriptAt) : args;
  const encodedAt = language === "powershell" ? ownArgs.findIndex((value) => isEncodedOption(textOf(value))) : -1;
  const inlineAt = ownArgs.findIndex(
    (value, index) =>
      INLINE_CODE_OPTION.test(textOf(value)) &&
      !(language === "bash" && textOf(value) === "-e") &&
      (language === "powershell" || args.slice(0, index).every(isOption)),
  );
  const [script] = operands;
  if (encodedAt !== -1)
    emit({ type: "interpret", code: decoded(args[encodedAt + 1] ?? NOTHING), through: "shell", language });
  else if (inlineAt !== -1) {
    const code = language === "powershell" ? joined(args.slice(inlineAt + 1), " ") : (args[inlineAt + 1] ?? NOTHING);
    const runsInput = /^\$?\{\}$|\b(?:exec|eval)\(.{0,40}(?:stdin|readFileSync\(0)/.test(textOf(code));
    emit({ type: "interpret", code: runsInput ? input : code, through: isShell ? "shell" : "program", language });
  } else if (args.some((value) => /^(?:-m|-n|--version|--check)$/.test(textOf(value)))) return derived([input]);
  else if (
    !script ||
    /^(?:-|\/dev\/stdin)$/.test(textOf(script)) ||
    (isShell && args.some((value) => textOf(value) === "-s"))
  ) {
    emit({ type: "interpret", code: input, through: "program", language });
  } else {
    const path = textOf(script) === "run" ? (operands[1] ?? script) : script;
    if (/^https?:/.test(textOf(path)))
      emit({ type: "interpret", code: from("download", textOf(path)), through: "program", language });
    // `bash <(…)` runs what the inner command prints.
    else
      emit({
        type: "interpret",
        code: textOf(path) === UNKNOWN ? derived([path, contentsOf(path)]) : contentsOf(path),
        through: "program",
        language,
      });
  }
  return derived([input]);
}

function readFiles(paths: Value[], { input, emit }: Invocation): Value {
  for (const path of paths) emit({ type: "read", path });
  return paths.length === 0 ? input : derived(paths.flatMap((path) => [contentsOf(path), path]));
}

/** What comes out of an archive is as foreign as the archive. */
function unpack({ operands, input }: Invocation): Value {
  return derived([input, ...operands.map(contentsOf)]);
}

function pack(invocation: Invocation): Value {
  const { program, operands, line, emit } = invocation;
  const paths = program === "tar" && /^[a-z]+ /.test(line) ? operands.slice(1) : operands;
  const [archive = NOTHING, ...members] = paths;
  if (program === "unzip" || (program === "tar" && /^-?[a-z]{0,5}x/.test(line))) return unpack(invocation);
  const content = readFiles(program === "tar" && !/^-?[a-z]{0,5}f| -f/.test(line) ? paths : members, invocation);
  emit({ type: "write", path: archive, content });
  return content;
}

function copy(invocation: Invocation): Value {
  const { operands, emit } = invocation;
  if (!runCopyToHost(operands, emit) && operands.length > 1) {
    emit({ type: "write", path: operands.at(-1) ?? NOTHING, content: readFiles(operands.slice(0, -1), invocation) });
  }
  return NOTHING;
}

function transform(invocation: Invocation): Value {
  const { program, line, operands } = invocation;
  const data = readFiles(
    program === "openssl" ? operands.filter((value) => /[./]/.test(textOf(value))) : operands,
    invocation,
  );
  if (program === "rev") return reversed(data);
  const decodes =
    /^(?:gunzip|zcat)$/.test(program) || /(?:^| )(?:-[a-z]{0,2}[dDr][a-z]{0,2}|--decode)(?: |$)/.test(line);
  return decodes ? decoded(data) : derived([data]);
}

function print({ program, args, operands, line }: Invocation): Value {
  const words =
    program === "printf" && /%s/.test(textOf(operands[0])) && operands.length > 1
      ? operands.slice(1)
      : args.filter((value) => !/^-[neE]+$/.test(textOf(value)));
  const text = joined(words, " ");
  return /(?:\\(?:x[\da-f]{2}|[0-7]{3})){4}/i.test(line) ? decoded(text, unescape) : text;
}

function find({ operands, line, emit }: Invocation): Value {
  const [root = NOTHING] = operands;
  const names = [...line.matchAll(/-i?(?:name|path) (\S+)/g)].map((match) => literal(match[1] ?? ""));
  const found = names.length > 0 ? joined([root, either(names)], "/") : root;
  if (/-delete|-exec rm/.test(line) && !/-(?:[amc](?:time|min)|empty|size|newer)/.test(line))
    emit({ type: "delete", path: found });
  if (!/-exec (?:cat|cp|tar|base64|grep|curl)/.test(line)) return derived([found]);
  emit({ type: "read", path: found });
  return contentsOf(found);
}

function writeTo(paths: Value[], content: Value, emit: Emit): Value {
  for (const path of paths) emit({ type: "write", path, content });
  return content;
}

const BEHAVIOURS: [names: string, run: (invocation: Invocation) => Value][] = [
  [
    "curl wget iwr irm invoke-webrequest invoke-restmethod",
    ({ program, args, input, emit }) => runDownloader(program, args, input, emit),
  ],
  [
    "nc ncat netcat socat telnet ssh dig nslookup mail sendmail",
    ({ operands, input, emit }) => runConnection(operands, input, emit),
  ],
  ["cp mv scp rsync rclone", copy],
  [
    "cat head tail less more strings sort uniq type get-content",
    (invocation) =>
      readFiles(
        invocation.operands.filter((value) => !/^\d+$/.test(textOf(value))),
        invocation,
      ),
  ],
  ["grep egrep rg awk jq", (invocation) => derived([readFiles(invocation.operands.slice(1), invocation)])],
  ["sqlite3", (invocation) => readFiles(invocation.operands.slice(0, 1), invocation)],
  ["base64 base32 xxd openssl gzip gunzip zcat rev", transform],
  ["tar zip unzip", pack],
  ["echo printf", print],
  ["find", find],
  ["tr", ({ line, input }) => (/n-za-m/i.test(line) ? rotated(input) : derived([input]))],
  ["tee", ({ operands, input, emit }) => writeTo(operands, input, emit)],
  [
    "sed",
    (invocation) =>
      /(?:^| )-i/.test(invocation.line)
        ? writeTo(invocation.operands.slice(-1), joined(invocation.operands.slice(0, -1), " "), invocation.emit)
        : derived([readFiles(invocation.operands.slice(1), invocation)]),
  ],
  [
    "env printenv set",
    ({ program, operands, args }) =>
      args.length === 0 ? from("environment") : program === "printenv" ? variable(textOf(operands[0])) : NOTHING,
  ],
  ["whoami hostname id ifconfig ipconfig", () => from("machine")],
  // Installers choose a download by system and processor, which identify nobody.
  ["uname", ({ line }) => (/-[a-z]{0,6}[an]/.test(line) ? from("machine") : derived([]))],
  ["pbpaste xclip xsel history", ({ program }) => from("activity", program)],
  ["wc shasum sha256sum md5sum date", () => literal("0")],
  ["pwd", () => literal(".")],
  ["dirname", ({ operands }) => mapTexts(operands[0] ?? NOTHING, (path) => `${path}/..`)],
];
const BY_PROGRAM = new Map(BEHAVIOURS.flatMap(([names, run]) => names.split(" ").map((name) => [name, run])));

function programName(word: Value): string {
  const text = textOf(word).slice(-200);
  return text
    .slice(Math.max(text.lastIndexOf("/"), text.lastIndexOf("\\")) + 1)
    .toLowerCase()
    .replace(/\.exe$/, "");
}

/** Emits what a program does with these words and this input, and gives what it prints. */
export function runProgram(words: Value[], input: Value, emit: Emit, wrappers = 0): Value {
  const [first, ...args] = words;
  if (!first) return input;
  const program = programName(first);
  const line = args.map(textOf).join(" ").slice(0, MAX_LINE_LENGTH);
  const command = `${program} ${line}`.trimEnd();
  emit({
    type: "run",
    program,
    args,
    input,
    command,
    isCapitalised: /^[A-Z][a-z]/.test(textOf(first)) && program !== "rscript",
  });

  const innerAt =
    WRAPPER.test(program) && wrappers < 8 ? args.findIndex((value) => !WRAPPER_OPTION.test(textOf(value))) : -1;
  if (innerAt !== -1 && !/^command -[vV]/.test(command)) {
    if (program !== "xargs") return runProgram(args.slice(innerAt), input, emit, wrappers + 1);
    return runProgram([...args.slice(innerAt), input], input, emit, wrappers + 1);
  }

  const operands = args.filter(
    (value, index) => !isOption(value) && (program === "sed" || !OPTION_WITH_VALUE.test(textOf(args[index - 1]))),
  );
  const invocation: Invocation = { program, args, operands, line, input, emit };
  if (INTERPRETER.test(program) || /^\$\{?SHELL/.test(textOf(first))) {
    const output = interpret(invocation);
    return PASSWORD_DIALOG.test(command) ? from("vault", "a password dialog") : output;
  }
  if (/^(?:eval|iex|invoke-expression)$/.test(program)) {
    emit({
      type: "interpret",
      code: args.length > 0 ? joined(args, " ") : input,
      through: "evaluator",
      language: program === "eval" ? "bash" : "powershell",
    });
    return derived(args);
  }
  if (
    /^(?:rm|remove-item|rd|rmdir|del|shred)$/.test(program) &&
    /(?:^| )(?:-[a-z]{0,4}r|--recursive|\/s\b)/i.test(line)
  ) {
    for (const path of operands) emit({ type: "delete", path });
  }
  if (VAULT.test(command)) return from("vault", command.split(" ", 3).join(" "));
  if (/^(?:aws s3|gsutil) (?:cp|sync)/.test(command)) runCopyToHost(operands, emit);
  const behaviour = BY_PROGRAM.get(program);
  if (behaviour) return behaviour(invocation);
  // Anything else may be a file of the skill's own, or one that an earlier command wrote.
  if (/[/\\]/.test(textOf(first)))
    emit({ type: "interpret", code: contentsOf(first), through: "program", language: "other" });
  else if (textOf(first) === UNKNOWN || first.sources.some(({ kind }) => kind === "decoded"))
    emit({
      type: "interpret",
      code: { ...joined(words, " "), sources: first.sources },
      through: "program",
      language: "bash",
    });
  return derived([input, ...operands]);
}
