const MEGABYTE = 1024 * 1024;

export interface SandboxLimits {
  commandSeconds: number;
  /** For all of one agent's commands, and whatever they leave running in between. */
  lifetimeSeconds: number;
  /** For each process, and for all of them together. */
  memoryBytes: number;
  /** The kernel counts threads too, and Node.js alone starts about ten. */
  processes: number;
  /** Of each command. */
  outputBytes: number;
  /** Of each writable folder. They live in memory and go with the sandbox. */
  folderBytes: number;
}

export const SANDBOX_LIMITS: SandboxLimits = {
  commandSeconds: 30,
  lifetimeSeconds: 600,
  memoryBytes: 1024 * MEGABYTE,
  processes: 128,
  outputBytes: 8_000,
  folderBytes: 64 * MEGABYTE,
};
