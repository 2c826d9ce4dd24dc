#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail

# Ubuntu's own Node.js is too old. This is the version that wrote the zip.
version='{{node}}'
case "$(uname -m)" in
  aarch64) archive="node-$version-linux-arm64.tar.gz" ;;
  *) archive="node-$version-linux-x64.tar.gz" ;;
esac

apt-get update
apt-get install -y --no-install-recommends ca-certificates curl libatomic1
cd "$(mktemp -d)"
curl -fsSL --retry 3 --remote-name-all "https://nodejs.org/dist/$version/"{"$archive",SHASUMS256.txt}
sha256sum --check --ignore-missing SHASUMS256.txt
tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
rm "$archive"

export PATH="/usr/local/bin:$PATH"
cd /autograder/source
npm ci --ignore-scripts --no-audit --no-fund
# A student's code runs as another user, who may read all this and change none of it.
chmod -R a+rX,go-w .
chmod a+x /autograder
