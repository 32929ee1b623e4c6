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
