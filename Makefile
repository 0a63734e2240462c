GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)
WEB ?= dist/web
ADDR ?= 127.0.0.1:8080
PAGE := GOOS=js GOARCH=wasm
VERSION ?= $(shell git describe --tags --always 2>/dev/null || echo unversioned)
LINK := -s -w -X glassnet/internal/release.version=$(VERSION)
RELEASE = -trimpath -buildvcs=false -ldflags='$(LINK)'
# Inlining adds a sixth to the page's download, so only the packages that frames and training spend their time in have it.
HOT := runtime internal/runtime/... internal/abi math math/bits slices unicode/utf8 glassnet/sim/... glassnet/render \
  $(addprefix glassnet/internal/,exact data digits lab paint figure)
SMALL := -gcflags=all=-l $(foreach package,$(HOT),-gcflags=$(package)=)

.PHONY: run web cli desktop test lint bench model tools clean

# Builds the page and serves it.
run: web cli
	dist/glassnet serve $(WEB) --addr $(ADDR)

# Writes the static site.
web:
	mkdir -p $(WEB)
	$(PAGE) go build $(RELEASE) $(SMALL) -tags glassnet_simd -o $(WEB)/glassnet.wasm ./cmd/playground
	cp -R web/. assets/digits $(WEB)
	rm -f $(WEB)/*.d.ts $(WEB)/wasm_exec.js
	cp "$$(go env GOROOT)/lib/wasm/wasm_exec.js" $(WEB)
	sed "s/PROGRAM_CKSUM/$$(cksum <$(WEB)/glassnet.wasm)/" web/loader.js >$(WEB)/loader.js
	CGO_ENABLED=0 go run ./cmd/glassnet course $(WEB)
	cat LICENSE assets/*/LICENSE >$(WEB)/LICENSE.txt

cli:
	CGO_ENABLED=0 go build $(RELEASE) -o dist/glassnet ./cmd/glassnet

# Builds the desktop app and starts it.
desktop:
	scripts/install.sh desktop
	go build $(RELEASE) -o dist/glassnet-desktop ./cmd/desktop
	dist/glassnet-desktop $(SCENE)

# Runs every check and test. Packages go one at a time, so that only one browser is open.
test: lint
	go test -p 1 -timeout 40m ./...

lint: tools
	go vet ./...
	$(PAGE) go vet -tags glassnet_simd ./...
	$(GOLANGCI) run
	$(PAGE) $(GOLANGCI) run --build-tags glassnet_simd
	npx eslint .
	npx tsc

# Measures Glassnet beside its peers.
bench: web cli
	scripts/install.sh bench
	cd internal/bench/peers && npm ci --no-audit --no-fund --ignore-scripts
	go run ./internal/bench $(ARGS)

# Trains the ready-made digits model anew, in about ten minutes.
model:
	go run ./internal/digits/train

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
