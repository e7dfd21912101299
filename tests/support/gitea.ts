import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "#scripts/free-port.ts";

const NOBODY = 65_534;

/** A real git server on loopback, with one user and an empty repository. */
export async function startGitea() {
  const home = mkdtempSync(join(tmpdir(), "gitea-"));
  chmodSync(home, 0o777);
  // Gitea will not run as root, and another user may not be able to reach where it is installed.
  const isRoot = process.getuid?.() === 0;
  const program = join(home, "gitea");
  copyFileSync(execFileSync("which", ["gitea"], { encoding: "utf8" }).trim(), program);
  const user = isRoot ? "nobody" : userInfo().username;
  const options = {
    cwd: home,
    env: { PATH: "/usr/local/bin:/usr/bin:/bin", HOME: home, USER: user, GITEA_WORK_DIR: home },
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  };

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = join(home, "app.ini");
  writeFileSync(
    config,
    `RUN_USER = ${user}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = ${url}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cors]
ENABLED = true
HEADERS = Authorization,Content-Type,Cache-Control,Pragma
[cron.update_checker]
ENABLED = false
`,
  );
  chmodSync(config, 0o666);
  const run = (...args: string[]) =>
    execFileSync(program, [...args, "--config", config], { ...options, encoding: "utf8" });
  run("migrate");
  const created = run(
    "admin",
    "user",
    "create",
    "--username=clinic",
    "--fullname=The Owner",
    "--email=owner@clinic.test",
    "--random-password",
    "--must-change-password=false",
    "--access-token",
  );
  const token = /[0-9a-f]{40}/.exec(created)?.[0] ?? "";

  const server = spawn(program, ["web", "--config", config], { ...options, stdio: "ignore" });
  const createRepository = () =>
    fetch(`${url}/api/v1/user/repos`, {
      method: "POST",
      headers: { Authorization: `token ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ name: "site", private: true, default_branch: "main" }),
    }).then(
      ({ ok }) => ok,
      () => false,
    );
  await expect.poll(createRepository, { timeout: 60_000 }).toBe(true);

  return {
    url,
    token,
    repository: "clinic/site",
    remote: `http://clinic:${token}@127.0.0.1:${port}/clinic/site.git`,
    async close() {
      server.kill();
      await once(server, "exit");
      rmSync(home, { recursive: true, force: true });
    },
  };
}
