/** The kernel's name for each processor, and its column in the tables below. */
const PROCESSORS: Record<string, { auditId: number; column: 0 | 1 } | undefined> = {
  x64: { auditId: 0xc000003e, column: 0 },
  arm64: { auditId: 0xc00000b7, column: 1 },
};

/** A call's number on x64, and on arm64 where it exists there. */
type Numbers = [number, number?];

const REFUSED: Record<string, Numbers> = {
  // These reach into other processes, the supervisor among them.
  ptrace: [101, 117],
  process_vm_readv: [310, 270],
  process_vm_writev: [311, 271],
  kcmp: [312, 272],
  pidfd_getfd: [438, 438],
  // These hold memory that no process maps, which the memory check cannot see.
  memfd_create: [319, 279],
  shmget: [29, 194],
  msgget: [68, 186],
  semget: [64, 190],
  mq_open: [240, 180],
  // Namespaces do not divide these.
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  syslog: [103, 116],
  // Large parts of the kernel that a skill's scripts have no use for.
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
  io_uring_setup: [425, 425],
  fanotify_init: [300, 262],
  vmsplice: [278, 75],
  migrate_pages: [256, 238],
  move_pages: [279, 239],
  modify_ldt: [154],
  // These need a capability that the sandbox lacks already.
  unshare: [272, 97],
  setns: [308, 268],
  mount: [165, 40],
  umount2: [166, 39],
  pivot_root: [155, 41],
  chroot: [161, 51],
  open_tree: [428, 428],
  move_mount: [429, 429],
  fsopen: [430, 430],
  fspick: [433, 433],
  open_by_handle_at: [304, 265],
  quotactl: [179, 60],
  init_module: [175, 105],
  finit_module: [313, 273],
  kexec_load: [246, 104],
  kexec_file_load: [320, 294],
};

/** Later calls, and the whole x32 range, look as they do on an older kernel. Libraries then fall back. */
const LAST_KNOWN_CALL = 441;
const SOCKET_CALLS: Record<string, Numbers> = { socket: [41, 198], socketpair: [53, 199] };
/** Some other families are not confined to the network namespace, or make the kernel load a module. */
const SOCKET_FAMILIES = { unix: 1, inet: 2, inet6: 10, netlink: 16 };

// Classic BPF over `struct seccomp_data`, as seccomp(2) describes it.
type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, operand: number];
const INSTRUCTION_BYTES = 8;
const [LOAD, IS_EQUAL, IS_GREATER, RETURN] = [0x20, 0x15, 0x25, 0x06];
const OFFSETS = { call: 0, processor: 4, firstArgument: 16 };
const ALLOW = 0x7fff0000;
const NOT_PERMITTED = 0x50000 + 1;
const NOT_IMPLEMENTED = 0x50000 + 38;

const load = (offset: number): Instruction => [LOAD, 0, 0, offset];
const answer = (action: number): Instruction => [RETURN, 0, 0, action];
const when = (test: number, operand: number, then: Instruction[]): Instruction[] => [
  [test, 0, then.length, operand],
  ...then,
];

function programFor(column: 0 | 1): Instruction[] {
  const onCalls = (calls: Record<string, Numbers>, then: Instruction[]): Instruction[] =>
    Object.values(calls)
      .flatMap((numbers) => numbers[column] ?? [])
      .flatMap((call) => when(IS_EQUAL, call, then));
  return [
    load(OFFSETS.call),
    ...when(IS_GREATER, LAST_KNOWN_CALL, [answer(NOT_IMPLEMENTED)]),
    ...onCalls(REFUSED, [answer(NOT_PERMITTED)]),
    ...onCalls(SOCKET_CALLS, [
      load(OFFSETS.firstArgument),
      ...Object.values(SOCKET_FAMILIES).flatMap((family) => when(IS_EQUAL, family, [answer(ALLOW)])),
      answer(NOT_PERMITTED),
    ]),
    answer(ALLOW),
  ];
}

/** The compiled seccomp filter that bubblewrap takes. Throws on a processor whose calls are not listed. */
export function systemCallFilter(arch: string = process.arch): Buffer {
  const processor = PROCESSORS[arch];
  if (!processor) throw new Error(`There is no system-call filter for ${arch} processors.`);
  const program: Instruction[] = [
    // A 32-bit program numbers its calls differently, and would slip past the tables.
    load(OFFSETS.processor),
    [IS_EQUAL, 1, 0, processor.auditId],
    answer(NOT_IMPLEMENTED),
    ...programFor(processor.column),
  ];
  const bytes = Buffer.alloc(program.length * INSTRUCTION_BYTES);
  for (const [index, [code, skipIfTrue, skipIfFalse, operand]] of program.entries()) {
    const start = index * INSTRUCTION_BYTES;
    bytes.writeUInt16LE(code, start);
    bytes.set([skipIfTrue, skipIfFalse], start + 2);
    bytes.writeUInt32LE(operand, start + 4);
  }
  return bytes;
}
