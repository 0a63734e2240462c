#!/usr/bin/env bash
# Prints the licences of Glassnet, its fonts and data, Go, and every module that the named programs contain.
set -euo pipefail

show() {
  printf '\n==== %s ====\n\n' "$1"
  cat "${@:2}"
}

cat LICENSE
for folder in fonts digits data; do show "assets/$folder" "assets/$folder/LICENSE"; done
# Some systems keep Go's licence outside its root; golang.org/x/image has the same text.
show Go "$(go list -m -f '{{.Dir}}' golang.org/x/image)/LICENSE"
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "$@" | sort -u | while read -r module folder; do
  show "$module" "$folder"/[LC][IO][CP][EY]*
done
