const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Programs whose whole job is to talk to another machine. */
export const NETWORK_PROGRAMS = words(`
  curl wget gh glab aws az gcloud gsutil azd kubectl ssh scp rsync http vercel netlify wrangler fly flyctl heroku
  railway supabase firebase stripe sentry-cli yt-dlp ngrok dig ping doctl oci
`);

export const PACKAGE_MANAGERS = words(`
  npm pnpm yarn bun pip pip3 pipx uv poetry conda mamba brew apt apt-get dnf yum cargo gem go composer winget choco
`);

/** Part of any shell, so never named as something to install. */
export const SHELL_BASICS = words(`
  cd ls cat echo printf mkdir rm cp mv touch chmod chown grep find sed awk head tail sort uniq wc xargs tr cut tee
  export source set unset test pwd which env date sleep kill ps diff tar ln read exit open bash sh du df true false
  basename dirname readlink realpath mktemp stat nohup seq uname
  ulimit umask alias eval exec trap wait type command hash shopt
`);

const OTHER_PROGRAMS = words(`
  git node npx bunx deno tsx tsc python python3 uvx pytest ruff black mypy java mvn gradle dotnet ruby bundle rails php
  rustc make cmake gcc clang swift xcodebuild flutter dart docker docker-compose podman helm terraform ansible pwsh
  powershell jq yq rg ffmpeg ffprobe magick convert pandoc libreoffice soffice pdftotext pdftoppm qpdf tesseract psql
  mysql sqlite3 redis-cli mongosh eslint prettier jest vitest playwright claude codex gemini osascript zip unzip
  openssl Rscript julia adb tmux
`);

export function isKnownProgram(name: string): boolean {
  return OTHER_PROGRAMS.has(name) || PACKAGE_MANAGERS.has(name) || NETWORK_PROGRAMS.has(name) || SHELL_BASICS.has(name);
}

/** Programs as prose names them. `commands` start one, where that differs from its name. */
export const APPLICATIONS: { name: string; pattern: RegExp; commands?: string[] }[] = [
  { name: "LibreOffice", pattern: /\bLibreOffice\b/i, commands: ["soffice", "libreoffice"] },
  {
    name: "Chrome",
    pattern: /\bChrom(?:e|ium)\b/,
    commands: ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"],
  },
  { name: "Poppler", pattern: /\bpoppler\b/i, commands: ["pdftotext", "pdftoppm", "pdfimages", "pdfinfo"] },
  { name: "ImageMagick", pattern: /\bImageMagick\b/i, commands: ["magick", "convert"] },
  { name: "Graphviz", pattern: /\bGraphviz\b/i, commands: ["dot"] },
  { name: "Ghostscript", pattern: /\bGhostscript\b/i, commands: ["gs"] },
  { name: "LaTeX", pattern: /\b(?:LaTeX|TeX Live|MacTeX)\b/, commands: ["pdflatex", "xelatex", "tectonic"] },
  { name: "Xcode", pattern: /\bXcode\b/, commands: ["xcodebuild"] },
  { name: "python", pattern: /\bPython(?:3| 3|\W{0,4}[≥>]| is| must|$|,)/, commands: ["python3", "python"] },
  { name: "pip", pattern: /^pip$/, commands: ["pip3", "pip"] },
  { name: "node", pattern: /\bNode(?:\.js\b| v?\d| [≥>])/ },
  { name: "java", pattern: /\bJDK\b|\bJava \d/ },
  { name: "dotnet", pattern: /\.NET (?:\d+(?:\.\d)?\+? )?SDK\b/ },
  { name: "gh", pattern: /\bGitHub CLI\b|`gh`|\bgh CLI\b/ },
  { name: "aws", pattern: /\bAWS CLI\b/ },
  { name: "az", pattern: /\bAzure CLI\b/ },
  { name: "gcloud", pattern: /\bgcloud\b|\bGoogle Cloud (?:SDK|CLI)\b/ },
  ...[
    ...words(
      "docker ffmpeg pandoc tesseract blender inkscape ollama terraform kubectl helm jq uv bun deno yt-dlp qpdf",
    ),
  ].map((name) => ({ name, pattern: new RegExp(`(?<![\\w./-])${name}(?![\\w/-])`, "i") })),
];
