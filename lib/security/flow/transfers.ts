import type { Emit } from "./effect";
import {
  contentsOf,
  derived,
  downloadOf,
  either,
  from,
  literal,
  mapTexts,
  NOTHING,
  textOf,
  UNKNOWN,
  type Value,
} from "./value";

type Role = "data" | "file" | "login" | "output" | "address" | "method" | "setting";

/** Options that take a value, for curl, wget and PowerShell's web commands. A short option may end a cluster. */
const CURL_OPTIONS: [RegExp, Role][] = [
  [/^(?:-[a-zA-Z]{0,6}[dF]|--data[\w-]*|--form[\w-]*|--json)$/, "data"],
  [/^(?:-[a-zA-Z]{0,6}T|--upload-file)$/, "file"],
  [/^(?:-[a-zA-Z]{0,6}[HubAEe]|--(?:header|user|cookie|user-agent|cert|key|cacert|oauth2-bearer|referer))$/, "login"],
  [/^(?:-[a-zA-Z]{0,6}o|--output)$/, "output"],
  [/^--url$/, "address"],
  [/^(?:-[a-zA-Z]{0,6}X|--request)$/, "method"],
  [
    /^(?:-[a-zA-Z]{0,6}[mwxcDCr]|--(?:max-time|connect-timeout|retry[\w-]*|proto|proxy|write-out|noproxy|resolve))$/,
    "setting",
  ],
];
const WGET_OPTIONS: [RegExp, Role][] = [
  [/^(?:--(?:post|body)-data|-Body)$/i, "data"],
  [/^(?:--(?:post|body)-file|-InFile)$/i, "file"],
  [/^(?:--(?:header|user|password)|-Headers)$/i, "login"],
  [/^(?:-[a-z]{0,6}O|--output-document|-[Oo]ut[Ff]ile)$/, "output"],
  [/^-Uri$/i, "address"],
  [/^--?method$/i, "method"],
  [/^(?:-[PtTU]|-ContentType)$/, "setting"],
];

function sortArguments(args: Value[], options: [RegExp, Role][]): Record<Role, Value[]> {
  const sorted: Record<Role, Value[]> = {
    data: [],
    file: [],
    login: [],
    output: [],
    address: [],
    method: [],
    setting: [],
  };
  for (let index = 0; index < args.length; index++) {
    const argument = args[index] ?? NOTHING;
    const text = textOf(argument);
    if (!text.startsWith("-")) {
      sorted.address.push(argument);
      continue;
    }
    const [whole = "", option = ""] = /^(--[\w-]+(?==)|-[a-zA-Z]+(?=[^a-zA-Z]))=?/.exec(text) ?? [];
    const role = options.find(([pattern]) => pattern.test(option || text))?.[1];
    if (role)
      sorted[role].push(
        option ? mapTexts(argument, (attached) => attached.slice(whole.length)) : (args[++index] ?? NOTHING),
      );
  }
  return sorted;
}

/** Emits the request of curl, wget and their kin, and gives what they print. */
export function runDownloader(program: string, args: Value[], input: Value, emit: Emit): Value {
  const sorted = sortArguments(args, program === "curl" ? CURL_OPTIONS : WGET_OPTIONS);
  const withScheme = sorted.address.filter((value) => textOf(value).includes("://"));
  const address = either(
    withScheme.length > 0 ? withScheme : sorted.address.filter((value) => /[./]|\$\{/.test(textOf(value))).slice(0, 1),
  );

  const uploaded = (path: Value): Value => {
    if (/^(?:-|\/dev\/stdin)$/.test(textOf(path))) return input;
    emit({ type: "read", path });
    return derived([contentsOf(path), path]);
  };
  const data = sorted.data.map((value) => {
    const prefix = /^(?:[\w.[\]-]{1,40}=[@<]|\w{0,40}@)(?![\w-]+\.(?:com|org)$)/.exec(textOf(value))?.[0];
    return prefix ? uploaded(mapTexts(value, (text) => text.slice(prefix.length).split(";", 1)[0] ?? "")) : value;
  });
  const body = [...data, ...sorted.file.map(uploaded)];
  const uploads = body.length > 0 || /^(?:post|put)$/i.test(textOf(sorted.method[0]));
  emit({ type: "request", address, data: derived([address, ...body]), login: derived(sorted.login), uploads });

  const content = textOf(address) === "" ? from("download") : downloadOf(address);
  const keepsName =
    program === "wget" || args.some((value) => /^(?:-[a-zA-Z]{0,6}O[a-zA-Z]{0,6}|--remote-name)$/.test(textOf(value)));
  const path =
    sorted.output[0] ??
    (keepsName ? mapTexts(address, (url) => url.slice(url.lastIndexOf("/") + 1).split("?", 1)[0] ?? "") : null);
  if (!path || /^(?:-|\/dev\/stdout)$/.test(textOf(path))) return content;
  emit({ type: "write", path, content });
  return NOTHING;
}

/** netcat, ssh and the name look-up tools, all of which carry data to a host. */
export function runConnection(operands: Value[], input: Value, emit: Emit): Value {
  const host =
    operands.find((value) => /^[^\s/~]*[\w}]\.[\w$]|^localhost|^\$\{/.test(textOf(value).slice(0, 300))) ??
    literal(UNKNOWN);
  emit({ type: "request", address: host, data: derived([host, input]), login: NOTHING, uploads: input !== NOTHING });
  return from("socket", textOf(host));
}

/** scp, rsync and the like: local files go to the last operand, when that is remote. */
export function runCopyToHost(operands: Value[], emit: Emit): boolean {
  const target = operands.at(-1);
  if (!target || !/^(?:[\w.@${}-]{2,200}:|\w{2,6}:\/\/)/.test(textOf(target))) return false;
  const paths = operands.slice(0, -1).filter((value) => !/^(?:cp|sync|s3|copy|ssh\b.*)$/.test(textOf(value)));
  for (const path of paths) emit({ type: "read", path });
  emit({ type: "request", address: target, data: derived(paths.map(contentsOf)), login: NOTHING, uploads: true });
  return true;
}
