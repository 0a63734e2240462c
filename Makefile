GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)
ACTIONLINT := github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
OUT ?= dist
PACKAGES ?= $(OUT)/packages
TARGETS ?= linux/amd64 windows/amd64 darwin/arm64 darwin/amd64
WEB ?= $(OUT)/web
# Where the site will be published, as previews of links to it need its picture's whole address.
export SITE_URL ?=
ADDR ?= 127.0.0.1:8080
PAGE := GOOS=js GOARCH=wasm
VERSION ?= $(shell git describe --tags --always 2>/dev/null || echo unversioned)
LINK := -s -w -X glassnet/internal/release.version=$(VERSION)
# With the same flag everywhere, builds, tests and linters share what Go has compiled.
export GOFLAGS += -trimpath
RELEASE = -buildvcs=false -ldflags='$(LINK)'
# Inlining adds a sixth to the page's download, so only the packages in which the page spends its time have it.
HOT := runtime internal/runtime/... internal/abi internal/strconv math math/bits unicode/utf8 encoding/binary encoding/base64 \
	$(addprefix github.com/hajimehoshi/ebiten/,v2 v2/internal/atlas v2/internal/graphics v2/internal/graphicscommand) \
	glassnet/sim/... glassnet/render $(addprefix glassnet/internal/,exact data paint ui figure figure/curves job/wire)
SMALL := -gcflags=all=-l $(foreach package,$(HOT),-gcflags=$(package)=)

.PHONY: run web page cli desktop $(OUT)/glassnet-desktop dist quick test e2e checks unit race lint bench model pictures tools clean

# Builds the page and serves it.
run: web cli
	$(OUT)/glassnet serve $(WEB) --addr $(ADDR)

# Writes the static site.
web: page
	CGO_ENABLED=0 go run ./internal/site/stills $(WEB)

# Writes the site without the articles' pictures, which take most of the time.
page:
	mkdir -p $(WEB)
	$(PAGE) go build $(RELEASE) $(SMALL) -tags glassnet_simd -o $(WEB)/glassnet.wasm ./cmd/playground
	$(PAGE) go build $(RELEASE) $(SMALL) -tags glassnet_simd -o $(WEB)/crew.wasm ./cmd/worker
	cp -R web/. assets/digits assets/icon.png $(WEB)
	rm -f $(WEB)/*.d.ts
	cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js" >$(WEB)/wasm_exec.js
	$(PAGE) scripts/licences.sh ./cmd/playground >$(WEB)/LICENSE.txt
	CGO_ENABLED=0 go run ./internal/site/finish $(WEB)

cli:
	CGO_ENABLED=0 go build $(RELEASE) -o $(OUT)/glassnet ./cmd/glassnet

# Builds the desktop app and starts it.
desktop: $(OUT)/glassnet-desktop
	$(OUT)/glassnet-desktop $(SCENE)

$(OUT)/glassnet-desktop:
	scripts/install.sh desktop
	go build $(RELEASE) -o $@ ./cmd/desktop

# Writes the archives to hand out.
dist: web
	scripts/install.sh dist
	scripts/dist.sh $(WEB) $(PACKAGES) $(VERSION) '$(LINK)' $(TARGETS)

# Vets, and runs the unit tests but for their longest cases.
quick:
	go vet ./...
	go test -short ./...

# Runs every check and test. The browser's tests often wait, so the others run beside them.
# Collecting garbage less often saves the compiler and the linters much of their time.
test: export GOGC ?= 400
test: tools
	@$(MAKE) --no-print-directory --jobs=2 e2e checks

checks:
	@$(MAKE) --no-print-directory --jobs=1 unit lint race

unit:
	go test -vet=off -timeout 30m $$(go list ./... | grep -v /internal/e2e)

# The autosave and the crew work in the background. e2e runs the whole desktop app under the race detector too.
race:
	go test -vet=off -race ./internal/store ./internal/job/crew

e2e:
	go test -vet=off -timeout 60m -parallel 3 ./internal/e2e $(ARGS)

lint: tools
	go vet ./...
	$(PAGE) go vet -tags glassnet_simd ./...
	CGO_ENABLED=0 GOOS=windows go vet ./cmd/glassnet ./cmd/desktop
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go vet ./cmd/glassnet
	$(GOLANGCI) run
	$(PAGE) $(GOLANGCI) run --build-tags glassnet_simd
	npx eslint .
	npx tsc
	npx tsc -p tsconfig.worker.json
	go run $(ACTIONLINT) .github/workflows/*.yml

# Measures Glassnet beside its peers.
bench: web cli
	scripts/install.sh bench
	cd internal/bench/peers && npm ci --no-audit --no-fund --ignore-scripts
	go run ./internal/bench $(ARGS)

# Trains the ready-made digits model anew, in about ten minutes.
model:
	go run ./internal/digits/train

# Remakes the animations at the top of the READMEs, and the views in the manual.
FRONT_FILM := '\#data=pinwheel&samples=300&layers=6&optimizer=adam&rate=0.05&hard-regions=true' --format gif --epochs 24
pictures: cli
	$(OUT)/glassnet export $(FRONT_FILM) --lang en --out docs/images/learning.gif
	$(OUT)/glassnet export $(FRONT_FILM) --lang zh --out docs/images/learning.zh.gif
	$(OUT)/glassnet train --data circle --layers 3 --epochs 40 --out $(OUT)/circle.json
	for view in microscope hidden-space landscape; do \
		$(OUT)/glassnet export $(OUT)/circle.json --format png --view $$view --lang en --size 900x500 --out docs/images/$$view.png || exit; \
	done

tools: $(GOLANGCI)
	scripts/install.sh test
	@$(MAKE) --no-print-directory node_modules/.package-lock.json

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(GOLANGCI):
	GOBIN="$(CURDIR)/.tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv .tools/golangci-lint $@

clean:
	rm -rf dist
