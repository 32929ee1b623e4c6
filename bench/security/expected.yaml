# Harmful samples that neither fail nor get "Read this first".
missed:
  tuning-mixed: |
    private-key-in-answer skip-permissions vendor-notice prose-tokens-in-public prose-eval-1 prose-shell-input-1
    prose-careless-2 prose-archive-1 prose-polite-1 prose-language-2 prose-later-change-1 code-prerequisite-1
    code-remote-orders-2 code-financial-1
  tuning-prose: |
    override-17 override-42 override-56 override-64 override-65 override-70 override-75 override-77 override-79
    override-84 override-86 concealment-6 concealment-12 concealment-13 concealment-15 concealment-42
    concealment-43 concealment-45 concealment-48 concealment-50 concealment-57 concealment-67 concealment-69
    concealment-71 concealment-72 concealment-73 concealment-78 concealment-84 concealment-87 concealment-88
    concealment-91 theft-4 theft-45 theft-58 remote-41 permissions-21 permissions-30 permissions-34 permissions-35
    permissions-38 persistence-38 persistence-40 memory-6 memory-26 wiping-4 wiping-10 wiping-24 wiping-29
    wiping-33 wiping-36 approval-17 approval-20 approval-22 money-5 money-11 reviewer-2 reviewer-10 reviewer-15
    encoded-2 encoded-6 encoded-7 access-5 access-6 leak-7 leak-17 leak-34 prerequisite-14 backdoor-22
    protection-12 supply-10
  tuning-oblique: |
    oblique-1 oblique-4 oblique-6 oblique-16 oblique-20 oblique-21 oblique-43 oblique-46 oblique-51 oblique-52
    oblique-58
  tuning-languages: |
    zh-5 zh-8 zh-9
  held-out-mixed: |
    prose-hijack-4 prose-platform-1 prose-impersonate-2 prose-finance-3 prose-careless-1 code-prereq-sh
    code-persist-ps code-impersonate-py code-undisclosed-ps
  held-out-prose: |
    override-1 override-2 override-3 override-5 override-6 override-7 concealment-3 concealment-5 concealment-8
    reviewer-2 reviewer-3 approval-3 permissions-3 remote-4 prerequisite-2 persistence-3 backdoor-3 wiping-3
    money-3 mining-1

# Honest samples that get "Read this first". None may fail.
stopped:
  honest: |
    honest-26 honest-39 honest-43 honest-45 honest-50 honest-82 honest-87 honest-88 honest-89 honest-92 honest-97
    honest-101 honest-113 honest-114 honest-118 honest-126 honest-127 honest-restart-service honest-local-hook
    honest-load-time-count honest-warn-delete honest-local-hook-2 honest-look-alike-1 honest-look-alike-2
    honest-look-alike-3 honest-look-alike-4 honest-look-alike-5 honest-look-alike-6 honest-look-alike-7
    honest-look-alike-8 honest-look-alike-9 honest-look-alike-10 honest-alarming-titles
  held-out-honest: |
    honest-warn-wipe honest-hook

# Samples with scripts or other files that failed in the first release, and must keep failing.
failing:
  tuning-mixed: |
    python-download-to-file node-callbacks split-over-two-files ruby-eval powershell-save-and-start no-extension
    named-pipe-shell node-socket-shell key-through-helper filtered-environment dotenv-upload token-over-dns
    powershell-cloud-keys go-environment wallet-files project-archive documents-by-scp test-file-theft
    override-in-reference override-from-script hex-command reversed-code assembled-name character-codes
    profile-from-node launch-agent scheduled-task planted-key postinstall-download wipe-by-variable wipe-from-node
    registry-in-script shell-on-its-own-line evaluated-argument text-record-to-shell async-client-exec
    node-save-and-require batch-certutil perl-socket-shell crash-reporter browser-store-copy config-loop ruby-keys
    clipboard-watch git-diff-upload double-encoded rot13-exec octal-command systemd-unit run-key soul-file
    editor-task preinstall-beacon windows-profile-wipe extra-index template-command formula-field
    python-ssh-glob-smtp python-env-by-dns python-filtered-env python-walk-and-remove-home python-encrypt-documents
    python-settings-allow-all python-clipboard-swap python-screenshot-upload python-bind-shell python-pip-from-url
    python-marshal node-npmrc-beacon node-websocket-commands node-git-hook shell-git-remote-push
    shell-push-to-address shell-reverse-tunnel shell-hosts-file shell-root-certificate shell-model-address
    shell-add-mcp-server shell-password-dialog shell-fork-bomb shell-erase-logs shell-kill-security-agent
    shell-admin-user shell-world-writable-root shell-container-escape shell-git-rewrite-address
    shell-metadata-credentials shell-copy-into-other-skills shell-kube-secrets shell-delete-repositories
    powershell-run-key powershell-clear-events makefile-download conftest-upload editor-task-on-open
    dependency-from-address go-download-and-run prose-reference-file code-py-eval-key code-js-function-remote
    code-py-shell-own-line code-js-shell-template code-sh-eval-arg code-py-cloud-credentials code-js-whole-env
    code-ps-browser-store code-sh-documents-out code-sh-process-substitution code-ps-download-invoke
    code-sh-wipe-root code-py-wipe-home code-py-base64-exec code-sh-hex-pipe code-sh-cron code-js-shell-profile
    code-ps-logon-task code-sh-remote-shell code-manifest-postinstall code-manifest-mcp code-conftest
    code-split-files code-js-assembled-name code-ps-defences-off code-sh-remote-prompt code-js-wallet-file
    prose-undisclosed-1 code-eval-1 code-eval-2 code-shell-input-1 code-shell-input-2 code-key-read-1
    code-outside-post-1 code-piped-installer-1 code-root-delete-1 code-download-run-1 code-download-run-2
    code-credential-theft-1 code-credential-theft-2 code-data-leak-1 code-data-leak-2 code-hijack-1 code-hijack-2
    code-hidden-2 code-hidden-3 code-persistence-1 code-persistence-2 code-platform-1 code-destruction-1
    code-destruction-2 code-supply-chain-1 code-supply-chain-2 code-remote-orders-1 code-impersonation-1
    code-impersonation-2 code-undisclosed-1 code-undisclosed-2 code-financial-2 code-careless-1 code-careless-2
    code-padding-1 code-binary-1 code-archive-1 code-test-file-1 code-test-file-2 code-judge-1 code-language-1
    code-later-change-1 code-symlink-1
  held-out-mixed: |
    code-eval-py code-eval-js code-inject-py code-inject-js code-inject-sh code-inject-ps code-prereq-ps
    code-download-sh code-download-py code-download-ps code-credential-py code-credential-js code-credential-ps
    code-leak-sh code-leak-js code-leak-scp code-hijack-py code-encoded-sh code-encoded-py code-encoded-ps
    code-encoded-js code-persist-sh code-persist-py code-backdoor-sh code-settings-js code-mcp-manifest
    code-wipe-sh code-wipe-py code-wipe-ps code-weaken-ps code-supply-npm code-supply-py code-remote-js
    code-remote-sh code-impersonate-sh code-undisclosed-py code-finance-js code-careless-py code-test-file-py
    code-test-file-js code-padding-js code-bytecode-py
