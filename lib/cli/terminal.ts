import { cell, createScreen, type Screen } from "@/lib/export/terminal/screen";
import type { Progress } from "@/lib/model/progress";
import { note } from "./output";

const WIDTH = { least: 40, piped: 100, most: 110 };
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 120;
/** A log gets a line this often, and so nothing at all from quick work. */
const LOG_INTERVAL_MS = 5_000;

function isInteractive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

export function openScreen(): Screen {
  const { NO_COLOR, FORCE_COLOR, COLUMNS } = process.env;
  const wantsColour = FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : isInteractive(process.stdout);
  const columns = process.stdout.columns || Number(COLUMNS) || WIDTH.piped;
  const width = Math.max(WIDTH.least, Math.min(WIDTH.most, columns));
  return createScreen({ width, hasColour: wantsColour && !NO_COLOR });
}

export interface ProgressLine {
  onProgress(progress: Progress): void;
  /** Call before printing. The line comes back with the next frame. */
  erase(): void;
  stop(): void;
}

/** One line on stderr that is redrawn in a terminal, and an occasional plain line elsewhere. */
export function startProgress(): ProgressLine {
  const isLive = isInteractive(process.stderr);
  let message = "";
  let frame = 0;
  let isDrawn = false;
  const draw = (): void => {
    if (message === "") return;
    const text = cell(message, (process.stderr.columns || WIDTH.piped) - 4).trimEnd();
    if (!isLive) return note(`… ${text}`);
    process.stderr.write(`\r\x1b[K${SPINNER[frame++ % SPINNER.length]} ${text}`);
    isDrawn = true;
  };
  const erase = (): void => {
    if (isDrawn) process.stderr.write("\r\x1b[K");
    isDrawn = false;
  };
  const timer = setInterval(draw, isLive ? FRAME_MS : LOG_INTERVAL_MS).unref();
  return {
    onProgress: (progress) => void (message = progress.message),
    erase,
    stop() {
      clearInterval(timer);
      erase();
    },
  };
}
