import { spawn } from "node:child_process";
import { resolve } from "node:path";

const MAIN = resolve("dist/cli/main.js");
/** Most tests look for whole sentences. */
const UNWRAPPED = "5000";

/** Starts the built command line; `finished` resolves when it exits. */
export function startLanggap(args: string[], env: Record<string, string> = {}, cwd?: string) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    env: { ...process.env, COLUMNS: UNWRAPPED, ...env },
    cwd,
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const finished = new Promise<typeof output & { code: number | null }>((done) =>
    child.on("close", (code) => done({ ...output, code })),
  );
  return { child, finished };
}

export function langgap(args: string[], env: Record<string, string> = {}, cwd?: string) {
  return startLanggap(args, env, cwd).finished;
}
