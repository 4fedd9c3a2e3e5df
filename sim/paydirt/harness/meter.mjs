// Keeps the game's stack, time and garbage apart from the stand-ins', which share its interpreter.
// The interpreter has no calls for this, so the meter finds two of its variables in memory.

const GAME_STACK_BYTES = 1536; // CircuitPython 9's.
const BLOCK_BYTES = 16;
const GARBAGE_BETWEEN_COLLECTIONS = 27183; // In blocks, and odd enough to search for.

function findOnly(words, matches, what) {
  const found = [];
  for (let index = 0; index < words.length - 2; index++) if (matches(index)) found.push(index);
  if (found.length !== 1) throw new Error(`found ${what} in ${found.length} places, not 1`);
  return found[0];
}

/** `exports` are those of the interpreter's WebAssembly instance, whose stack has `stackBytes`. */
export function makeMeter(python, exports, stackBytes) {
  python.runPython(`import gc; gc.threshold(${GARBAGE_BETWEEN_COLLECTIONS * BLOCK_BYTES})`);
  let words = new Uint32Array(exports.memory.buffer);
  const memory = () => (words.length ? words : (words = new Uint32Array(exports.memory.buffer)));
  const variables = words.subarray(0, Math.min(words.length, 1 << 18));

  // In mp_state_ctx: pystack_start, pystack_end, pystack_cur; gc_alloc_amount, gc_alloc_threshold.
  const isStack = (at) => words[at + 1] - words[at] === stackBytes && words[at + 2] === words[at];
  const stackEnd = findOnly(variables, (at) => words[at] && isStack(at), "the Python stack") + 1;
  const stackNow = stackEnd + 1;
  const isCounter = (at) =>
    words[at + 1] === GARBAGE_BETWEEN_COLLECTIONS && words[at - 1] < 1 << 17;
  const allocated = findOnly(variables, isCounter, "the allocation counter");
  const realEnd = words[stackEnd];

  let depth = 1; // Of stand-ins and harness. At 0 the game is running.
  let gameEnd = realEnd;
  const spent = { ms: 0, blocks: 0, crossings: 0 };

  function leave() {
    if (--depth) return;
    memory()[stackEnd] = gameEnd;
    spent.blocks -= words[allocated];
    spent.ms -= performance.now();
  }

  function enter() {
    if (depth++) return;
    spent.ms += performance.now();
    spent.blocks += memory()[allocated];
    spent.crossings++;
    words[stackEnd] = realEnd;
  }

  return {
    enter,
    leave,
    /** The game starts here, with `used` bytes of its stack taken. */
    start_game(used) {
      gameEnd = memory()[stackNow] + GAME_STACK_BYTES - used;
      leave();
    },
    end_game() {
      enter();
      depth = 1;
    },
    /** Microseconds, bytes and calls into stand-ins since the last time. */
    take() {
      const taken = [spent.ms * 1000, spent.blocks * BLOCK_BYTES, spent.crossings];
      spent.ms = spent.blocks = spent.crossings = 0;
      return JSON.stringify(taken);
    },
    /** Grows while the process is not running. */
    microseconds_off_cpu() {
      const { user, system } = process.cpuUsage();
      return performance.now() * 1000 - user - system;
    },
  };
}
