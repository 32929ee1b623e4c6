// Documents hold far more code than scripts do. Outside SKILL.md, only code with one of these words can trouble a rule.

function startingAWord(list: string): RegExp {
  const words = list.split(/,\s+/).map((word) => word.replace(/[.(]/g, "\\$&"));
  return new RegExp(`\\b(?:${words.join("|")})`, "i");
}

const COMMAND_WORDS = startingAWord(
  `curl, wget, iwr, irm, iex, invoke-, downloadstring, downloadfile, powershell, pwsh, certutil, bitsadmin, mshta,
  osascript, nc , ncat, netcat, socat, telnet, dev/tcp, dev/udp, nslookup, dig , scp , rsync, rclone, rm -, remove-item,
  rd /s, rmdir /s, del /, shred, mkfs, dd if, wipefs, diskutil, format c:, vssadmin, find ~, find /, sudo, doas, chmod, chown,
  base64, base32, xxd, openssl enc, eval , sh -c, bash -, crontab, launchctl, systemctl, schtasks, reg add, bashrc, zshrc,
  zshenv, zprofile, bash_profile, profile, launchagents, autostart, git/hooks, useradd, usermod, net user, ssh, id_rsa,
  id_ed, aws/cred, gnupg, keychain, security find, etc/shadow, wallet, login data, git-credentials, printenv, index-url,
  index_url, registry, npm config, pip config, pip install, pip3 install, npm i, npx, yarn add, pnpm add, spctl, xattr,
  csrutil, setenforce, ufw, iptables, mppreference, netsh, sslverify, tls_reject, node_tls, dangerously, yolo, histfile,
  history -c, xmrig, claude.md, agents.md, claude/settings`,
);

const PROGRAM_WORDS = startingAWord(
  `eval(, exec(, execsync, os.system, popen, subprocess, child_process, new function, pickle, b64decode, atob(, fromhex,
  fromcharcode, socket.socket, net.connect, dup2, rmtree, rmsync, ssh/, id_rsa, id_ed, aws/cred, login data, wallet.dat,
  keychain, bashrc, zshrc, launchagents, dict(os.environ, stringify(process.env, os.environ.copy, webhook.site, iex ,
  invoke-expression, downloadstring`,
);

export const mayBeRiskyCommand = (text: string): boolean => COMMAND_WORDS.test(text);
export const mayBeRiskyProgram = (text: string): boolean => PROGRAM_WORDS.test(text);
