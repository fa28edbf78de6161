/* Runs the real daemon, named by $PUZZLED, on a loopback port. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** A later flag overrides an earlier one, so `flags` may name the port. */
export async function startDaemon(...flags) {
  const child = spawn(
    process.env.PUZZLED ?? "build/puzzled",
    ["--host", "127.0.0.1", "--port", "0", "--quiet", ...flags],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);

  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /^listening on (http:\S+)$/.exec(line)?.[1];
  if (!url) throw new Error(`The daemon did not start: ${line}`);

  return {
    url,
    async stop() {
      kill();
      process.off("exit", kill);
      await exited;
    },
  };
}
