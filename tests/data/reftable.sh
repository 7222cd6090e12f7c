#!/bin/sh
# Makes reftable.tar.gz, which needs git 2.48 or later: a game in a repository whose refs are in the reftable format.
# The value `edition` is 1 at v1, 2 at main, and 3 in the working tree. `linked` is a second working tree, at v1.
set -eu
archive=$(cd "$(dirname "$0")" && pwd)/reftable.tar.gz
cd "$(mktemp -d)"
export GIT_CONFIG_GLOBAL=/dev/null GIT_AUTHOR_NAME=Test GIT_COMMITTER_NAME=Test EMAIL=test@example.org
edition() { printf 'format: 1\ntitle: Trial\nvalues: {edition: %s}\n' "$1" >"$2/game.yaml"; }

git init --quiet --template= --ref-format=reftable --initial-branch=main game
edition 1 game
git -C game add game.yaml
git -C game commit --quiet --message First
git -C game tag --annotate v1 --message First
git -C game tag deleted
git -C game tag moved
# Enough refs to fill several blocks of one table.
seq -f 'create refs/tags/draft-%03g HEAD' 400 | git -C game update-ref --stdin
git -C game update-ref refs/remotes/origin/main HEAD
git -C game symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/main
git -C game pack-refs --all
git -C game worktree add --quiet --relative-paths --detach ../linked v1
edition 2 game
git -C game commit --quiet --all --message Second
git -C game tag --delete deleted
git -C game tag --force moved
edition 3 game
edition 3 linked
tar --create --gzip --owner=0 --group=0 --numeric-owner --file "$archive" game linked
