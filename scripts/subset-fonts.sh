#!/usr/bin/env bash
# Remakes assets/fonts from Debian's fonts-inter, fonts-noto-cjk and python3-fonttools.
set -euo pipefail
cd "$(dirname "$0")/../assets/fonts"
python=${PYTHON:-/usr/bin/python3}
subset() { "$python" -m fontTools.subset --no-hinting --desubroutinize --name-IDs='*' "$@"; }

greek=3B1-3B5,3B7,3B8,3BB,3BC,3C0,3C3,3C6
latin=20-7E,A0-FF,394,3A3,$greek,2013,2014,2018,2019,201C,201D,2022,2026,2032,2080-2089,20A9,20AC,20B9,2190-2193,2202,2212,221A,221E,2248,2260,2264,2265
for weight in Regular Medium Bold; do
  subset "/usr/share/fonts/opentype/inter/Inter-$weight.otf" --unicodes=$latin --layout-features=kern \
    --output-file="Inter-$weight.otf"
done
subset /usr/share/fonts/opentype/inter/Inter-Italic.otf --unicodes=41-5A,61-7A,$greek --layout-features= \
  --output-file=Inter-Italic.otf

# GB 2312 holds the characters of everyday Simplified Chinese, with kana, Greek and Cyrillic.
characters=$(mktemp)
trap 'rm -f "$characters"' EXIT
"$python" -c 'print("".join(bytes([a, b]).decode("gb2312", "ignore") for a in range(161, 248) for b in range(161, 255)))' >"$characters"
subset /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc --font-number=2 --text-file="$characters" \
  --unicodes=100-17F --layout-features= --output-file=NotoSansSC-Regular.otf
