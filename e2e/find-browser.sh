#!/bin/sh
# Prints the path of Chromium or Chrome. As root on Debian it installs Chromium if there is none.
set -eu

if [ -n "${CHROME_BIN:-}" ]; then
	command -v "$CHROME_BIN" && exit
	echo "CHROME_BIN is $CHROME_BIN, which is not a program" >&2
	exit 1
fi
for name in chromium chromium-browser google-chrome google-chrome-stable chrome \
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
	command -v "$name" && exit
done
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	apt-get update >&2
	DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium fonts-dejavu-core >&2
	command -v chromium && exit
fi
echo "The browser tests need Chromium or Chrome. Set CHROME_BIN, or install one:" >&2
echo "  sudo apt-get install chromium" >&2
exit 1
