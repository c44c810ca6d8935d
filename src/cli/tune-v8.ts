import { getHeapStatistics, setFlagsFromString } from "node:v8";

const LARGE_HEAP_BYTES = 128e6;
const HEAP_CHECK_MS = 100;

/** How far the heap may grow before it is collected, in percent. Collecting often pays only once it is large. */
function allowHeapGrowth(usedBytes: number): void {
  const ifSmaller = usedBytes < LARGE_HEAP_BYTES / 2 ? 300 : 100;
  setFlagsFromString(`--heap-growing-percent=${usedBytes < LARGE_HEAP_BYTES ? ifSmaller : 30}`);
}

/** V8's defaults suit a server that runs for days. A program that uses the library keeps its own settings. */
export function tuneV8(): void {
  // V8 optimises a function so early that, in a run of some thousand calls, compiling takes a third of the
  // processor time. It waits ten times as long here. Node 21 renamed the setting.
  setFlagsFromString(
    process.version.startsWith("v20.")
      ? "--interrupt-budget=700000"
      : "--invocation-count-for-turbofan=30000",
  );
  // Neither the HTTP parser nor the Japanese analyser runs faster for a second compilation of its WebAssembly.
  setFlagsFromString("--liftoff-only");
  // A run keeps most of what it makes at its start. A young generation that grows slowly would copy all of that, and
  // threads that share so small a job spend more than they save.
  setFlagsFromString("--semi-space-growth-factor=16");
  setFlagsFromString("--no-parallel-scavenge");
  allowHeapGrowth(0);
  const watch = setInterval(() => {
    const used = getHeapStatistics().used_heap_size;
    allowHeapGrowth(used);
    if (used >= LARGE_HEAP_BYTES) clearInterval(watch);
  }, HEAP_CHECK_MS).unref();
}
