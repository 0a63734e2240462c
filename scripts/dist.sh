#!/usr/bin/env bash
# Packs the built site and the programs, with checksums. `make dist` runs it.
# Usage: dist.sh SITE OUT VERSION LDFLAGS SYSTEM/PROCESSOR...
set -euo pipefail
site=$(cd "$1" && pwd) version=$3 link=$4
mkdir -p "$2"
out=$(cd "$2" && pwd)
shift 4
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -f "$out"/glassnet-*.zip "$out"/glassnet-*.tar.gz

build() { go build -trimpath -buildvcs=false -ldflags="$link $3" -o "$folder/$2" "./cmd/$1"; }

mac_app() {
  local app=Glassnet.app/Contents
  CGO_ENABLED=1 build desktop $app/MacOS/glassnet-desktop ""
  mkdir "$folder/$app/Resources"
  cp packaging/Info.plist "$folder/$app"
  sips -s format icns assets/icon.png --out "$folder/$app/Resources/glassnet.icns" >/dev/null
}

host=$(go env GOHOSTOS)/$(go env GOHOSTARCH)
for target; do
  export GOOS=${target%/*} GOARCH=${target#*/} CGO_ENABLED=0
  name=glassnet-$version-${GOOS/darwin/macos}-$GOARCH
  folder=$stage/$name
  mkdir "$folder"
  build glassnet "glassnet$(go env GOEXE)" ""
  # Outside Windows the file dialogs need cgo, so the app can be built only on its own system.
  case $GOOS in
  windows) build desktop glassnet-desktop.exe -H=windowsgui ;;
  linux)
    if [ "$target" = "$host" ]; then
      CGO_ENABLED=1 build desktop glassnet-desktop ""
      cp packaging/glassnet.desktop "$folder"
      cp assets/icon.png "$folder/glassnet.png"
    fi
    ;;
  darwin) [ "$target" != "$host" ] || mac_app ;;
  esac
  [ "$GOOS" = darwin ] && [ "$target" != "$host" ] || cp -R "$site" "$folder/web"
  # The manual goes with all that it links to.
  tar -cf - README.md README.zh.md docs LICENSE assets/*/LICENSE assets/lessons assets/gallery/scenes.json \
    sim/backprop.go .github/workflows/site.yml | tar -xf - -C "$folder"
  CGO_ENABLED=1 scripts/licences.sh ./cmd/glassnet ./cmd/desktop >"$folder/LICENSE.txt"
  if [ "$GOOS" = windows ]; then
    (cd "$stage" && zip -qr "$out/$name.zip" "$name")
  else
    tar -czf "$out/$name.tar.gz" -C "$stage" "$name"
  fi
done
(cd "$site" && zip -qr "$out/glassnet-$version-site.zip" .)
cd "$out"
shasum -a 256 glassnet-* >SHA256SUMS
