name: Skillbento
description: Check a repository's Agent Skills and plugins against the team's rules and approvals.
branding:
  icon: package
  color: red

inputs:
  path:
    description: The folder to audit.
    default: .
  fail-on:
    description: The mildest answer that fails the job, review or faulty.
    default: review
  max-drop:
    description: How many points a score may fall below the base branch's.
    default: "2"
  changed-only:
    description: Set to true to check only the skills and plugins that a pull request touches.
    default: "false"
  sarif-file:
    description: Where to write SARIF, in place of the text report.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22

    - name: Build the command line
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --ignore-scripts --no-audit --no-fund
        node scripts/bundle.mjs

    - name: Audit
      shell: bash
      env:
        BASE_SHA: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        TARGET: ${{ inputs.path }}
        FAIL_ON: ${{ inputs.fail-on }}
        MAX_DROP: ${{ inputs.max-drop }}
        CHANGED_ONLY: ${{ inputs.changed-only }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        skillbento() { node "$GITHUB_ACTION_PATH/bin/skillbento.mjs" "$@"; }
        options=(--fail-on "$FAIL_ON")
        trusted=.

        # A pull request is judged by its base branch's rules and lock, so that it cannot excuse itself.
        if [ -n "$BASE_SHA" ]; then
          if ! git cat-file -e "$BASE_SHA^{commit}" 2> /dev/null; then
            echo "::error::The base commit is missing. Give actions/checkout the input fetch-depth: 0."
            exit 2
          fi
          scratch=$(mktemp -d "$RUNNER_TEMP/skillbento.XXXXXX")
          trusted="$scratch/base"
          git worktree add --quiet --detach "$trusted" "$BASE_SHA"
          [ -f "$trusted/skillbento.json" ] || echo '{}' > "$trusted/skillbento.json"
          # The base branch may fail or have no skills. Any other error leaves a file that the audit refuses.
          (cd "$trusted" && mkdir -p "$TARGET" && skillbento audit "$TARGET" --format json --no-github) > "$scratch/baseline.json" || true
          options+=(--config "$trusted/skillbento.json" --baseline "$scratch/baseline.json" --max-drop "$MAX_DROP")
          if [ "$CHANGED_ONLY" = true ]; then options+=(--changed-since "$BASE_SHA"); fi
        fi

        if [ -f "$trusted/skillbento.lock" ]; then options+=(--lock "$trusted/skillbento.lock"); fi
        if [ -n "$SARIF_FILE" ]; then
          skillbento audit "$TARGET" "${options[@]}" --format sarif > "$SARIF_FILE"
        else
          skillbento audit "$TARGET" "${options[@]}"
        fi
