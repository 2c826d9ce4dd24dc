name: Pass rate

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Check the work
        shell: bash
        run: |
          status=0
          npm test --silent 2>&1 | tee "$RUNNER_TEMP/report.txt" || status=$?
          {
            sed -n 's/^Core pass rate:/## &/p' "$RUNNER_TEMP/report.txt"
            echo
            # Indented, the report is a code block whatever it holds.
            sed 's/^/    /' "$RUNNER_TEMP/report.txt"
          } >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
