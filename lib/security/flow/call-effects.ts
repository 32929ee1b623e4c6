import type { Emit } from "./effect";
import { runProgram } from "./programs";
import {
  comesFrom,
  contentsOf,
  derived,
  detailsOf,
  downloadOf,
  either,
  isDynamic,
  joined,
  literal,
  NOTHING,
  spellingsOf,
  textOf,
  UNKNOWN,
  type Value,
} from "./value";

/** A call in Python or JavaScript. Its values are worked out only when asked for. */
export interface Call {
  /** With aliases resolved, such as `subprocess.run`. Empty for a function of the file's own. */
  name: string;
  /** The method's or function's own name. */
  word: string;
  language: "python" | "javascript";
  position: number;
  receiver(): Value;
  args(): Value[];
  argumentNames(): string[];
  /** Keyword arguments, or the fields of an object argument. */
  options(): Map<string, Value>;
}

const ALWAYS_SHELL =
  /^(?:os\.(?:system|popen)|(?:subprocess|commands)\.get(?:status)?output|asyncio\.create_subprocess_shell|(?:child_process|shelljs)\.exec(?:Sync)?|execSync|execa\.(?:execaC|c)ommand(?:Sync)?)$/;
const PROGRAM =
  /^(?:subprocess\.(?:run|call|Popen|check_call|check_output)|os\.(?:exec[lv]p?e?|startfile)|asyncio\.create_subprocess_exec|pty\.spawn|pexpect\.(?:spawn|run)|child_process\.(?:(?:spawn|execFile)(?:Sync)?|fork)|execa(?:\.execa(?:Sync)?)?|Bun\.spawn(?:Sync)?|Deno\.Command)$/;
const EVALUATOR =
  /^(?:eval|exec|execfile|Function|vm\.(?:runIn\w+|Script|compileFunction)|code\.Interactive\w+\(\)\.(?:runsource|push))$/;
const CLIENT = String.raw`(?:requests|httpx|aiohttp|urllib3|axios|got|ky|superagent|needle|undici)(?:\.(?:Session|session|(?:Async)?Client|ClientSession|PoolManager|create)\(\))?`;
const REQUEST = new RegExp(
  String.raw`^(?:${CLIENT}(?:\.(?:get|post|put|patch|delete|head|request|stream|fetch))?|(?:node-|cross-)?fetch|urllib2?(?:\.request)?\.(?:urlopen|Request|urlretrieve)|urlopen|https?\.(?:get|request)|http\.client\.HTTPS?Connection(?:\(\)\.request)?|navigator\.sendBeacon|WebSocket|ws|XMLHttpRequest\(\)\.open|smtplib\.SMTP\w*|ftplib\.FTP\w*|socket\.(?:gethostbyname|getaddrinfo)|dns\.(?:lookup|resolve\w*|resolver\.\w+))$`,
);
export const SOCKET =
  /^(?:socket\.(?:socket|create_connection)|(?:net|tls)\.(?:connect|createConnection|Socket))(?:$|\(\))/;
const NOTABLE =
  /^(?:(?:c?[Pp]ickle|_pickle|dill|cloudpickle|marshal|joblib|torch|numpy|yaml)\.(?:unsafe_)?load(?:s|_all)?|pickle\.Unpickler|shelve\.open|jsonpickle\.decode|pandas\.read_pickle|node-serialize\.unserialize|__import__|require|import|importlib\.(?:import_module|util\.spec_from_file_location)|runpy\.run_\w+|ctypes\.(?:CDLL|WinDLL|PyDLL|(?:c|win)dll\..+)|cffi\.FFI|ffi(?:-napi)?\.Library|(?:process|Deno)\.dlopen|koffi\.load|os\.(?:dup2|chmod|setuid)|fs\.chmod(?:Sync)?|winreg\.SetValue(?:Ex)?|pynput\.keyboard\.Listener|keyboard\.(?:on_press|hook)|ssl\._create_unverified_context|keyring\.get_\w+|browser_cookie3\.\w+)$/;
const READER = /^(?:fs\.(?:readFile(?:Sync)?|createReadStream)|Deno\.read(?:Text)?File|Bun\.file|sqlite3\.connect)$/;
const WRITER =
  /^(?:fs\.(?:(?:write|append|output)File(?:Sync)?|createWriteStream)|Deno\.write(?:Text)?File|Bun\.write)$/;
const COPIER = /^(?:shutil\.(?:copy\w*|move)|fs\.(?:copyFile|cp|copy|rename)(?:Sync)?)$/;
const REMOVER = /^(?:shutil\.rmtree|fs\.(?:rm|rmdir|remove|emptyDir)(?:Sync)?|rimraf(?:\.\w+)?|Deno\.remove)$/;
const LOGIN_OPTIONS = new Set(["headers", "auth", "cert", "cookies", "verify", "proxies", "agent", "ca"]);

const ALWAYS_WATCHED =
  /^(?:system|popen|get(?:status)?output|create_subprocess_\w+|exec\w*|run|call|Popen|check_\w+|spawn\w*|fork|startfile|Command|eval|Function|runIn\w+|Script|compileFunction|runsource|open|(?:read|write)_(?:text|bytes)|(?:read|write|append|output)(?:Text)?File(?:Sync)?|create\w+Stream|write|connect|copy\w*|cp(?:Sync)?|move|rename\w*|rm\w*|remove\w*|unlink\w*|emptyDir\w*|make_archive|(?:unsafe_)?load(?:s|_all)?|Unpickler|read_pickle|unserialize|__import__|require|import|import_module|spec_from_file_location|run_\w+|\w*DLL|LoadLibrary|FFI|Library|dlopen|dup2|chmod\w*|setuid|SetValue\w*|Listener|on_press|_create_unverified_context|get_password|chrome|firefox)$/;
const NETWORK_WORD =
  /^(?:get|post|put|patch|delete|head|request|stream|fetch|axios|got|url(?:open|retrieve)|Request|sendBeacon|WebSocket|send\w*|end|stor\w+|create_connection|createConnection|gethostbyname|getaddrinfo|lookup|resolve\w*|then|pipe)$/;
const USES_NETWORK =
  /request|http[xs]?["'.]|httpx|urllib|urlopen|aiohttp|axios|fetch|socket|smtplib|ftplib|\b(?:got|ky|net|tls|dns|ws)["']|superagent|undici|XMLHttp|sendBeacon|__import__/i;
const USES_SECRETS =
  /(?:environ|getenv|\.env)\b[^\n]{0,60}(?:KEY|TOKEN|SECRET|PASS)|\((?:dict\()?(?:os\.environ|process\.env)\)/;

const usesShell = (call: Call): boolean =>
  ALWAYS_SHELL.test(call.name) || !/^(?:false|0|)$/.test(textOf(call.options().get("shell")));

export const startsProgram = (call: Call): boolean => ALWAYS_SHELL.test(call.name) || PROGRAM.test(call.name);

export function isRequest(call: Call): boolean {
  if (REQUEST.test(call.name)) return true;
  // A client that was handed in has no name here, but a web address gives it away.
  return /^(?:post|put)$/.test(call.word) && /^https?:\/\//.test(textOf(call.args()[0]));
}

export function wordsOf(call: Call): Value[] {
  const [command = call.options().get("args") ?? NOTHING, ...rest] = call.args();
  if (command.items) return command.items;
  if (usesShell(call))
    return textOf(command)
      .slice(0, 2_000)
      .split(/\s+/)
      .map((word) => literal(word.replace(/["']/g, "")));
  const args = rest.flatMap(
    (argument) => argument.items ?? argument.fields?.get("args")?.items ?? (argument.fields ? [] : argument),
  );
  return [command, ...(call.name.startsWith("os.exec") ? args.slice(1) : args)];
}

function addressAndRest(call: Call): [address: Value, rest: Value[]] {
  if (/Connection\(\)\.request$/.test(call.name))
    return [either(detailsOf(call.receiver(), "download").map(literal)), call.args()];
  const args = call.args();
  const [address = NOTHING, ...rest] = /^[A-Z]{3,7}$/.test(textOf(args[0])) ? args.slice(1) : args;
  const options = call.options();
  const named = options.get("url") ?? options.get("hostname") ?? options.get("host");
  if (named && (address.fields || address === NOTHING)) return [named, rest];
  // `urlopen(Request(…))` goes where the request does.
  const built = call.word === "urlopen" && textOf(address) === UNKNOWN ? detailsOf(address, "download") : [];
  return [built.length > 0 ? either(built.map(literal)) : address, rest];
}

export const addressOf = (call: Call): Value => addressAndRest(call)[0];

function reportProgram(call: Call, emit: Emit): void {
  const options = call.options();
  if (!usesShell(call)) {
    runProgram(wordsOf(call), options.get("input") ?? options.get("stdin") ?? NOTHING, emit);
    return;
  }
  const [command = options.get("args") ?? NOTHING, more] = call.args();
  emit({
    type: "interpret",
    code: joined([...(command.items ?? [command]), ...(more?.items ?? [])], " "),
    through: "shell",
    language: "bash",
  });
}

function reportRequest(call: Call, emit: Emit): void {
  const [address, rest] = addressAndRest(call);
  const options = [...call.options()];
  const isSetting = (value: Value): boolean => value.fields?.has("headers") ?? false;
  const body = [
    ...rest.filter((value) => !isSetting(value)),
    ...options.filter(([key]) => !LOGIN_OPTIONS.has(key) && key !== "timeout").map(([, value]) => value),
  ];
  const login = derived(options.filter(([key]) => LOGIN_OPTIONS.has(key)).map(([, value]) => value));
  const uploads =
    /^P(?:OST|UT|ATCH)$/.test(textOf(call.args()[0])) ||
    // A name that is looked up reaches whoever runs its domain.
    /^(?:post|put|patch|sendBeacon|gethostbyname|getaddrinfo)$/.test(call.word) ||
    options.some(([key]) => /^(?:data|json|files|body|content)$/.test(key)) ||
    (/^(?:Request|urlopen)$/.test(call.word) && rest.length > 0);
  if (call.word === "urlretrieve") emit({ type: "write", path: rest[0] ?? NOTHING, content: downloadOf(address) });
  emit({
    type: "request",
    address,
    data: derived(call.word === "urlretrieve" ? [address] : [address, ...body]),
    login,
    uploads,
  });
  if (textOf(call.options().get("verify") ?? call.options().get("rejectUnauthorized")) === "false")
    emit({ type: "call", name: "ssl._create_unverified_context", args: [], options: new Map() });
}

function reportFileUse(call: Call, emit: Emit): void {
  const { name, word } = call;
  const write = (path: Value, content: () => Value): void => {
    // Following content is costly, and pointless when nothing is known of where it goes.
    if (spellingsOf(path).some((spelling) => spelling !== UNKNOWN)) emit({ type: "write", path, content: content() });
  };
  const argument = (index: number): Value => call.args()[index] ?? NOTHING;

  if (word === "open" && call.language === "python" && name !== "webbrowser.open") {
    const isMethod = name === "" || name.includes("()");
    const path = isMethod ? call.receiver() : argument(0);
    if (/^[wax]/.test(textOf(call.options().get("mode") ?? argument(isMethod ? 0 : 1)))) write(path, () => NOTHING);
    else emit({ type: "read", path });
  } else if (READER.test(name)) emit({ type: "read", path: argument(0) });
  else if (WRITER.test(name)) write(argument(0), () => argument(1));
  else if (/^read_(?:text|bytes)$/.test(word)) emit({ type: "read", path: call.receiver() });
  else if (/^write_(?:text|bytes)$/.test(word)) write(call.receiver(), () => argument(0));
  else if (
    word === "write" &&
    /^(?:open|io\.open|tempfile\.\w+|fs\.createWriteStream|.*\.open)\(\)\.write$/.test(name)
  ) {
    const file = call.receiver();
    write(literal(detailsOf(file, "file")[0] ?? textOf(file)), () => argument(0));
  } else if (name === "shutil.copyfileobj")
    write(literal(detailsOf(argument(1), "file")[0] ?? UNKNOWN), () => argument(0));
  else if (COPIER.test(name)) {
    emit({ type: "read", path: argument(0) });
    write(argument(1), () => contentsOf(argument(0)));
  } else if (REMOVER.test(name)) emit({ type: "delete", path: argument(0) });
  else if (/^(?:os\.(?:remove|unlink)|fs\.unlink(?:Sync)?)$/.test(name) || word === "unlink") {
    // Removing every file of a walk is removing the folder.
    const path = /^(?:os|fs)\./.test(name) ? argument(0) : call.receiver();
    if (spellingsOf(path).some((spelling) => /\*$/.test(spelling))) emit({ type: "delete", path });
  }
}

/** Data written to a connection that an earlier call opened. */
function reportSend(call: Call, peers: Value[], emit: Emit): void {
  const isSocket = SOCKET.test(call.name);
  const opener = call.name.slice(0, call.name.lastIndexOf("()"));
  if (!isSocket && !REQUEST.test(opener) && opener !== "XMLHttpRequest") return;
  const opened = isSocket ? [] : detailsOf(call.receiver(), "download").map(literal);
  emit({
    type: "request",
    address: either(opened.length > 0 ? opened : peers),
    data: derived(call.args()),
    login: NOTHING,
    uploads: call.args().length > 0,
  });
}

interface CallEffects {
  /** A cheap test on the callee's last word, which spares most calls any further look. */
  mayMatter(word: string): boolean;
  report(call: Call, emit: Emit): void;
}

export function createCallEffects(source: string): CallEffects {
  const usesNetwork = USES_NETWORK.test(source);
  const usesSecrets = USES_SECRETS.test(source);
  const peers: Value[] = [];

  function report(call: Call, emit: Emit): void {
    const { name, word, language } = call;
    if (startsProgram(call)) reportProgram(call, emit);
    else if (EVALUATOR.test(name)) {
      const code = (name === "Function" ? call.args().at(-1) : call.args()[0]) ?? NOTHING;
      if (name === "exec" && language === "javascript")
        emit({ type: "interpret", code, through: "shell", language: "bash" });
      else emit({ type: "interpret", code, through: "evaluator", language });
    } else if (
      word === "then" &&
      call.argumentNames().some((argument) => EVALUATOR.test(argument) || ALWAYS_SHELL.test(argument))
    ) {
      emit({ type: "interpret", code: call.receiver(), through: "evaluator", language });
    } else if (word === "pipe") {
      const [target = NOTHING] = call.args();
      if (comesFrom(target, "socket") || comesFrom(call.receiver(), "socket"))
        emit({ type: "call", name: "socket.pipe", args: [], options: new Map() });
    } else if (isRequest(call)) {
      peers.splice(0, 1, addressOf(call));
      reportRequest(call, emit);
    } else if (/^(?:connect|create_connection|createConnection)$/.test(word) && SOCKET.test(name)) {
      const ends = call.args().flatMap((value) => value.items ?? value.fields?.get("host") ?? value);
      peers.splice(0, 1, ends.find((end) => !/^\d+$/.test(textOf(end))) ?? NOTHING);
      emit({ type: "request", address: either(peers), data: NOTHING, login: NOTHING, uploads: false });
    } else if (NOTABLE.test(name)) {
      const args = call.args();
      const [path = NOTHING] = args;
      if (/^(?:require|import|runpy\.run_path)$/.test(name)) {
        emit({
          type: "interpret",
          code: /^https?:/.test(textOf(path)) ? downloadOf(path) : contentsOf(path),
          through: "program",
          language,
        });
        if (!isDynamic(path)) return;
      }
      emit({ type: "call", name, args, options: call.options() });
    } else if (/^(?:print|console\.(?:log|error|info))$/.test(name))
      emit({ type: "print", value: either(call.args()) });
    else {
      if (/^(?:send\w*|write|end|stor\w+)$/.test(word) && name.includes("()")) reportSend(call, peers, emit);
      reportFileUse(call, emit);
    }
  }

  return {
    mayMatter: (word) =>
      ALWAYS_WATCHED.test(word) ||
      (usesNetwork && NETWORK_WORD.test(word)) ||
      (usesSecrets && /^(?:print|log)$/.test(word)),
    report,
  };
}
