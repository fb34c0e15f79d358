#!/bin/sh
# Prints the settings that name Firefox, its driver and WebKit's MiniBrowser. What is missing it installs:
# the browsers as root on Debian, and the driver with micromamba, into the folder that is its argument.
set -eu

find_firefox() { command -v "${FIREFOX:-firefox-esr}" || command -v firefox; }
find_webkit() { ls ${MINIBROWSER:-/usr/lib/*/webkit2gtk-4.*/MiniBrowser} 2>/dev/null | head -n 1 | grep .; }
find_driver() { command -v "${GECKODRIVER:-geckodriver}" || command -v "$1/bin/geckodriver"; }
has_browsers() { { find_firefox && find_webkit && command -v WebKitWebDriver && command -v xvfb-run; } >/dev/null; }

if ! has_browsers && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	apt-get update >&2
	DEBIAN_FRONTEND=noninteractive apt-get install -y firefox-esr webkit2gtk-driver xvfb xauth fonts-dejavu-core >&2
fi
if ! find_driver "$1" >/dev/null && command -v micromamba >/dev/null; then
	micromamba create -q -y -p "$1" -c conda-forge geckodriver=0.37.1 >&2
fi
if ! has_browsers || ! find_driver "$1" >/dev/null; then
	echo "These tests need Firefox with geckodriver, and WebKitGTK's driver. Set FIREFOX, GECKODRIVER and MINIBROWSER, or install them:" >&2
	echo "  sudo apt-get install firefox-esr webkit2gtk-driver xvfb xauth" >&2
	echo "  cargo install geckodriver" >&2
	exit 1
fi
echo "FIREFOX='$(find_firefox)' MINIBROWSER='$(find_webkit)' GECKODRIVER='$(find_driver "$1")'"
