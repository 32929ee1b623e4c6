# Checks the Agent Skills and plugins in every pull request. It belongs at .github/workflows/skills.yml.
name: Skills

on: pull_request

permissions:
  contents: read

env:
  # The repository that you install Skillbento from, pinned to a commit.
  SKILLBENTO_SOURCE: "git+https://example.com/skillbento.git#COMMIT"

jobs:
  skills:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-node@v4
        with:
          node-version: 22

      - name: Install Skillbento
        working-directory: ${{ runner.temp }}
        run: |
          npm pack "$SKILLBENTO_SOURCE"
          npm install --global ./skillbento-*.tgz

      - name: Audit the base branch
        env:
          BASE_SHA: ${{ github.event.pull_request.base.sha }}
        # The base branch may fail or have no skills. Any other error leaves a file that the next step refuses.
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/base" "$BASE_SHA"
          (cd "$RUNNER_TEMP/base" && skillbento audit . --format json --no-github) > "$RUNNER_TEMP/baseline.json" || true

      - name: Audit the pull request
        # The rules and the lock come from the base branch, so that a pull request cannot excuse itself.
        run: |
          base="$RUNNER_TEMP/base"
          [ -f "$base/skillbento.json" ] || echo '{}' > "$base/skillbento.json"
          options=(--config "$base/skillbento.json" --baseline "$RUNNER_TEMP/baseline.json" --max-drop 2)
          if [ -f "$base/skillbento.lock" ]; then options+=(--lock "$base/skillbento.lock"); fi
          skillbento audit . --fail-on review "${options[@]}"
