name: Undo a change

on:
  workflow_dispatch:
    inputs:
      change:
        description: Leave this empty to undo the latest change to the content, or give a change's code

permissions: {}

jobs:
  undo:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          ref: main
          fetch-depth: 0

      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - name: Undo the change
        run: node scripts/undo.ts
        env:
          CHANGE: ${{ inputs.change }}

  # A workflow's own push starts no other workflow.
  publish:
    needs: undo
    uses: ./.github/workflows/publish.yml
    secrets: inherit
    permissions:
      contents: read
      issues: write
