import type { Finding } from "@/lib/model/finding";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import type { SkillFacts } from "../facts";
import type { KeywordSearch } from "../keywords";

/** What the readers of one skill share and fill in. */
export interface Reading {
  facts: SkillFacts;
  trees: SyntaxTrees;
  search: KeywordSearch;
  /** Costlier: it also finds the lines whose words a rule may object to. */
  searchProse: KeywordSearch;
  syntaxErrors: Finding[];
}

/** Words without which a command or a sample cannot trouble any rule. These groups come first in the search. */
export const CODE_KEYWORDS = [
  `curl wget iwr irm iex invoke_ downloadstring downloadfile powershell pwsh certutil bitsadmin mshta osascript nc_ ncat netcat socat telnet dev_tcp dev_udp nslookup dig_ scp_
   rsync rclone rm_r rm_f rm_no remove_item rd_s rmdir_s del_ shred mkfs dd_if wipefs diskutil format_c vssadmin delete_ sudo_ doas chmod chown base64 base32 xxd openssl_enc eval_ sh_c bash_c bash_i
   crontab launchctl systemctl schtasks reg_add bashrc zshrc zshenv zprofile bash_profile profile_ launchagents autostart git_hooks sudoers useradd usermod net_user ssh_ id_rsa id_ed aws_cred
   gnupg keychain security_find etc_shadow wallet login_data git_credentials printenv index_url registry_ npm_config pip_config pip_install pip3_install npm_i npx_ yarn_add pnpm_add
   spctl xattr csrutil setenforce ufw_ iptables set_mppreference add_mppreference netsh sslverify tls_reject dangerously yolo histfile history_c xmrig claude_md agents_md claude_settings`,
  `eval_ exec_ execsync os_system popen subprocess child_process new_function pickle b64decode atob_ fromhex fromcharcode socket_socket net_connect dup2 rmtree rmsync ssh_ id_rsa id_ed
   aws_cred login_data wallet_dat keychain bashrc zshrc launchagents dict_os_environ stringify_process_env os_environ_copy webhook_site iex_ invoke_expression downloadstring`,
].map((group) => group.replace(/\s+/g, " "));

export const COMMAND_BIT = 1;
export const SAMPLE_BIT = 2;
