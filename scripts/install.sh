#!/usr/bin/env bash
# Installs what a make target needs and the machine lacks: through apt where it exists, else by naming it.
# Usage: install.sh desktop|dist|test|bench
set -euo pipefail

missing=()
# need PACKAGES COMMAND...: the Debian packages are missing unless the command succeeds.
need() { "${@:2}" >/dev/null 2>&1 || missing+=($1); }
has() { command -v "$1"; }
has_browser() { [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; }
has_font() { fc-list -q "$1"; }
has_library() { PATH=$PATH:/sbin ldconfig -p | grep -F "$1"; }

desktop() {
  [ "$(uname)" = Linux ] || return 0
  need gcc has gcc
  need "pkg-config libgtk-3-dev" pkg-config --exists gtk+-3.0
  need "libgl1 libgl1-mesa-dri" has_library libGLX_mesa
  need xclip has xclip
}

browser() {
  need chromium has_browser
  need "nodejs npm" has npm
}

dist() {
  desktop
  need zip has zip
  need libdigest-sha-perl has shasum
}

numpy() { need "python3-numpy libopenblas0-pthread" /usr/bin/python3 -c 'import numpy'; }
sklearn() { need python3-sklearn /usr/bin/python3 -c 'import sklearn'; }
torch() { need python3-torch /usr/bin/python3 -c 'import torch'; }

case "$1" in
desktop) desktop ;;
dist) dist ;;
test)
  dist
  browser
  numpy
  sklearn
  torch
  need librsvg2-bin has rsvg-convert
  if [ "$(uname)" = Linux ]; then
    need firefox-esr has firefox-esr
    need webkit2gtk-driver has WebKitWebDriver
    need "fontconfig fonts-noto-core" has_font "Noto Sans Thai"
    need fonts-nanum has_font NanumGothic
    need fonts-noto-color-emoji has_font "Noto Color Emoji"
    need xvfb has Xvfb
    need xdotool has xdotool
    need zbar-tools has zbarimg
    need qemu-user has qemu-aarch64
  fi
  ;;
bench)
  browser
  numpy
  sklearn
  torch
  ;;
esac

[ ${#missing[@]} -gt 0 ] || exit 0
if ! has apt-get >/dev/null; then
  echo "Please install these, or your system's equivalents: ${missing[*]}" >&2
  exit 1
fi
as_root=(env DEBIAN_FRONTEND=noninteractive)
[ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
echo "Installing ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq "${missing[@]}"
