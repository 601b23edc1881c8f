import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT } from "../../scripts/lib/shell.js";

/** Runs Node in the project, and gives its exit code with all that it printed. */
export async function runNode(args, env) {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...env } });
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (printed += text));
  const [code] = await once(child, "close");
  return { code, printed };
}

/** As `npm run NAME -- ARGS`. */
export const runScript = (words, env) => runNode(["scripts/run.js", ...words], env);
