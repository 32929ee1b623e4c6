import type { ScriptLanguage } from "@/lib/skill/scripts/languages";
import { decoded } from "./decode-value";
import type { Emit, EmitAt } from "./effect";
import { runProgram } from "./programs";
import {
  comesFrom,
  contentsOf,
  derived,
  downloadOf,
  either,
  from,
  joined,
  literal,
  NOTHING,
  sourcesOf,
  UNKNOWN,
  variable,
  type Value,
} from "./value";

const COMMENT = /^(?:#(?!!)|\/\/|\/?\*|--\s|rem\s|::|<#)/i;
const ASSIGNMENT =
  /^(?:(?:my|let|var|val|const|local|set|string|auto|mut) ){0,2}\$?(\w{1,60})(?:, ?\w{1,20})? ?(?::=|<-|=)(?![=~])/i;
const STRING = /"((?:[^"\\]|\\.){0,2000})"|'([^']{0,2000})'/g;
const ADDRESS = /\bhttps?:\/\/[^\s"'`)<>|;]{1,300}/i;
const BARE_PATH =
  /(?:~|\$env:\w{1,30}|\$HOME|\$PROFILE|%\w{1,30}%|\b[A-Z]:(?=\\)|(?<= )\.(?=[\\/]))[^\s"'`)|;,]{0,200}/gi;
const VARIABLE = /\$env:(\w{1,60})|\b(?:ENV[[{]|getenv\(|GetEnvironmentVariable\(|env::var\()["']?(\w{1,60})/gi;

const NETWORK =
  /\b(?:iwr|irm|curl|wget|Invoke-(?:WebRequest|RestMethod)|(?:Down|Up)load(?:String|File|Data)|Start-BitsTransfer|bitsadmin|urlcache|Net::HTTP|URI\.open|HTTParty|Faraday|LWP|HTTP::Tiny|http\.(?:Get|Post\w*|NewRequest)|reqwest|(?:Get|Post)(?:String)?Async|curl_init|urlopen|requests\.\w{3,5}|fetch(?=\()|download\.file)\b|(?:file_get_contents|open|get)\(["']http/i;
const UPLOAD =
  /-Method ["']?P(?:ost|ut)|-Body\b|-InFile\b|Upload(?:String|File|Data)|\bpost\w{0,9}\(|"POST"| -[dFT] | --data/i;
const SAVED_TO =
  /(?:-OutFile|-Destination| -o(?= )|DownloadFile\([^,]{1,300},|urlcache.{1,300} )\s?["']?([^\s"')]{1,200})/i;
const DECODING =
  /FromBase64String|base64_decode|decode64|decode_base64|DecodeString|b64decode|\batob\(|gzinflate|str_rot13|base64 (?:-d|--decode)|unpack\(["']m|(?:\[char\] ?\d{2,3}.{1,3}){4}/i;
const WHOLE_ENVIRONMENT =
  /\b(?:Get-ChildItem|gci|dir|ls) (?:-Path )?env:(?!\w)|GetEnvironmentVariables\(|os\.Environ\(|ENV\.(?:to_h|to_a|inspect|map|each)|%ENV\b|env::vars\(|\$_ENV\b(?!\[)/i;
const PASSWORD_PROMPT = /\bGet-Credential\b|\.PromptForCredential\(/i;
const SOCKET = /TCPClient|TCPSocket|fsockopen|net\.Dial|IO::Socket|\bsocket\(\w{1,9}, ?PF_INET|\/dev\/tcp\//i;
const READING =
  /\b(?:Get-Content|gc|cat|type|Copy-Item|Compress-Archive|ReadAll\w{1,6}|File\.(?:read|open)\w{0,6}|IO\.read|ReadFile|read_to_string|file_get_contents|fopen|open|readLines|InFile|UploadFile)\b/i;
const WRITING =
  /\b(?:(?:Set|Add)-Content|Out-File|(?:Write|Append)All\w{1,6}|File\.write|WriteFile|file_put_contents)\b|>> ?["$%~]/i;
const DELETING =
  /\b(?:Remove-Item\b.{0,200}-r|r(?:m)?d(?:ir)? \/s|del\b.{0,20}\/s|rm -[a-z]{0,3}r|rm_rf|RemoveAll|remove_dir_all|rmtree)/i;
const EVALUATOR =
  /(?<![\w.>:-])(?:iex|Invoke-Expression)\b|\[ScriptBlock\]::Create|(?<![\w.>:-]|(?:def|fn|func|function) )(?:eval|instance_eval|loadstring)(?:\(| [$"'\w])/i;
const SHELL =
  /(?<![\w.>:-]|(?:def|fn|func|function) )(?:system|shell_exec|passthru|popen|exec|do shell script)(?:\(| ["$])|os\.(?:execute|system)\(|getRuntime\(\)\.exec\(|["'](?:\/bin\/)?(?:ba)?sh["']\)?(?:, ?|\.arg\()["']-c["']|\| ?(?:sudo )?(?:ba|z)?sh\b/;
const LAUNCH = /^(?:Start-Process|Invoke-Item|saps|(?:start|call)(?= )|msiexec|&|\.(?=[ \\]))/i;
const INPUT = /\b(?:ARGV|argv|os\.Args|Read-Host|gets|STDIN|\$_(?:GET|POST|REQUEST))\b|\$args\b/;
const PARAMETER_BLOCK = /^param ?\((?:[^\n]{0,400}\)$|[^]{0,4000}?^\))/im;
const WINDOW = 4_000;

/** Statements with their rows. Continued lines are joined; a very long line is read in overlapping windows. */
function* statementsOf(source: string): Generator<[text: string, row: number]> {
  const lines = source.split("\n");
  for (let row = 0; row < lines.length; row++) {
    const start = row;
    let text = (lines[row] ?? "").trim();
    if (COMMENT.test(text)) continue;
    while (/[`\\^|,(]/.test(text.slice(-1)) && row + 1 < lines.length && row - start < 20)
      text = `${text.replace(/[`\\^]$/, "")} ${(lines[++row] ?? "").trim()}`;
    text = text.replace(/\s+/g, " ");
    for (let offset = 0; offset < text.length; offset += WINDOW - 400)
      yield [text.slice(offset, offset + WINDOW), start];
  }
}

/** For languages without a grammar here: the same effects, found statement by statement, with variables remembered by name. */
export function readPatterns(source: string, language: ScriptLanguage, emitAt: EmitAt): void {
  const variables = new Map<string, Value>();
  const [parameters = ""] = language === "powershell" ? (PARAMETER_BLOCK.exec(source) ?? []) : [];
  for (const [, name = ""] of parameters.matchAll(/\$(?!true|false|null)(\w+)/g))
    variables.set(name.toLowerCase(), from("input", `The parameter \`${name}\``));
  const opensSocket = SOCKET.test(source);

  function readStatement(statement: string, emit: Emit): void {
    const [assignment = "", assigned] = ASSIGNMENT.exec(statement) ?? [];
    const text = statement.slice(assignment.length).trim();
    const strings = [...text.matchAll(STRING)].map((match) => match[1] ?? match[2] ?? "");
    const code = text.replace(STRING, (whole) =>
      /^["'](?:(?:\/bin\/)?(?:ba)?sh|-c|POST|m|http.*)["']$/.test(whole) ? whole : '""',
    );
    const used = [...new Set(text.toLowerCase().match(/\w+/g))].flatMap((name) => variables.get(name) ?? []);
    const paths = either([
      ...[...strings, ...(text.match(BARE_PATH) ?? [])].map((path) =>
        literal(path.replace(/\$env:USERPROFILE|%USERPROFILE%|\$HOME|#\{(?:Dir\.home|ENV\[.HOME.\])\}/gi, "~")),
      ),
      ...used,
    ]);
    const parts: Value[] = [...used];

    for (const match of text.matchAll(VARIABLE)) {
      const name = match[1] ?? match[2] ?? "";
      emit({ type: "variable", name });
      parts.push(variable(name));
    }
    if (WHOLE_ENVIRONMENT.test(code)) parts.push(from("environment"));
    if (PASSWORD_PROMPT.test(code)) parts.push(from("vault", "a password prompt"));
    if (INPUT.test(text)) parts.push(from("input"));
    if (/Get-Clipboard/i.test(code)) parts.push(from("activity", "Get-Clipboard"));
    if (DECODING.test(code)) parts.push(decoded(either(paths.texts.map(literal))));
    if (DELETING.test(code)) emit({ type: "delete", path: paths });
    else if (WRITING.test(code))
      emit({
        type: "write",
        path: paths,
        content: { ...joined(strings.map(literal), " "), sources: sourcesOf(parts) },
      });
    else if (READING.test(code)) {
      const local = { ...paths, texts: paths.texts.filter((path) => !ADDRESS.test(path)) };
      emit({ type: "read", path: local });
      parts.push(contentsOf(local));
    }

    if (NETWORK.test(code)) {
      const address = literal(ADDRESS.exec([text, ...used.flatMap(({ texts }) => texts)].join(" "))?.[0] ?? UNKNOWN);
      const isLogin = /-Headers|Authorization/i.test(text);
      const data = derived(parts);
      const sent = { ...data, sources: data.sources.filter(({ kind }) => !isLogin || kind !== "variable") };
      emit({ type: "request", address, data: sent, login: isLogin ? data : NOTHING, uploads: UPLOAD.test(code) });
      parts.splice(0, Infinity, downloadOf(address));
      const savedTo = SAVED_TO.exec(text)?.[1];
      if (savedTo)
        emit({
          type: "write",
          path: variables.get(savedTo.slice(1).toLowerCase()) ?? literal(savedTo),
          content: downloadOf(address),
        });
    }

    const isInterpolated = /["'] ?[+.] ?[\w$]|#\{|"[^"]{0,200}\$\w/.test(text) || strings.length === 0;
    const value: Value = { texts: [...paths.texts, ...(isInterpolated ? [UNKNOWN] : [])], sources: sourcesOf(parts) };
    const isShell = SHELL.test(code);
    if (isShell || EVALUATOR.test(code)) {
      const runsSocket =
        opensSocket && (!isShell || /\/bin\/(?:ba)?sh|cmd\.exe/.test(text)) && !comesFrom(value, "download");
      emit({
        type: "interpret",
        code: runsSocket
          ? from("socket")
          : comesFrom(value, "download") && /\| ?(?:sudo )?(?:ba|z)?sh\b/.test(code)
            ? derived([value])
            : value,
        through: isShell ? "shell" : "evaluator",
        language: isShell ? "bash" : language,
      });
    } else if (opensSocket && /\/bin\/(?:ba)?sh|cmd\.exe/.test(text))
      emit({ type: "interpret", code: from("socket"), through: "shell", language: "bash" });
    else if (LAUNCH.test(text) && !NETWORK.test(code))
      emit({
        type: "interpret",
        code: contentsOf(either([paths, ...text.split(" ", 3).slice(1).map(literal)])),
        through: "program",
        language,
      });

    if (assigned) variables.set(assigned.toLowerCase(), value);
    if (language === "other" || !/^[A-Za-z][\w.-]* /.test(text)) return;
    // Only the command itself is taken from the word-by-word reading; the patterns above have covered the rest.
    runProgram(
      text.split(" ", 200).map((word) => literal(word.replace(/["']/g, ""))),
      NOTHING,
      (effect) => {
        if (effect.type === "run" || (effect.type === "interpret" && effect.through === "shell")) emit(effect);
      },
    );
  }

  for (const [line, row] of statementsOf(source)) {
    // Semicolons inside strings do not end a statement.
    for (const statement of line.match(/(?:"[^"]{0,2000}"|'[^']{0,2000}'|[^;])+/g) ?? [])
      readStatement(statement.trim(), (effect) => emitAt(effect, row));
  }
}
