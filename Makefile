PREFIX ?= /usr/local
ADDR ?= 127.0.0.1:8000
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

# A shell leaves the ~ of PREFIX=~/.local to us when it is quoted below.
BINDIR = $(DESTDIR)$(if $(filter ~ ~/%,$(PREFIX)),$(patsubst ~%,$(HOME)%,$(PREFIX)),$(PREFIX))/bin
MKSITE = go run ./app/cmd/mksite
LINT = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
NATIVE_PACKAGES = $$(go list ./... | grep -v /app/e2e)
# The tests in release1 only run programs that they build, which the race detector cannot see into.
RACED_PACKAGES = $$(go list ./... | grep -v -e /app/e2e -e /release1)
WASM = GOOS=js GOARCH=wasm
# The packages that the browser runs. The rest start programs, and do not build for it.
WASM_PACKAGES = $$($(WASM) go list -deps -f '{{with .Module}}{{if .Main}}{{$$.Dir}}{{end}}{{end}}' ./app/cmd/wasm ./app/cmd/worker)

.PHONY: run site build install package quick test test-native test-e2e tools bench rates lint pictures clean

# Builds the page and serves it.
run: build
	bin/pathpad serve --addr "$(ADDR)"

# Writes dist/site, and needs npm. BASE=https://... gives chat apps and search engines full addresses.
site:
	$(MKSITE) site "$(BASE)"

# Writes bin/pathpad, with the site inside. Without npm, it says what is left out.
build:
	$(MKSITE) binary "$(VERSION)"

install: build
	mkdir -p "$(BINDIR)"
	install -m 755 bin/pathpad "$(BINDIR)/pathpad"

# Writes the release archives and their checksums to dist, and needs npm.
package:
	$(MKSITE) package "$(VERSION)"

# The tests that need only Go: no browser, no other compiler, nothing installed.
quick:
	go test $(NATIVE_PACKAGES)

# Every test. It first names what it will install.
test:
	@[ -n "$(wildcard bin/axe-core-*)" ] || echo "The accessibility test will have npm install axe-core under bin/."
	@$(MAKE) --no-print-directory tools
	@$(MAKE) --no-print-directory test-native test-e2e

# The race detector is ten times slower, so its run has -short, which draws fewer
# random cases. The other runs draw them all. The tag "slow" adds the tests that need
# compilers or long searches.
# GORACE spares the second that each raced process sleeps as it ends.
test-native:
	GORACE=atexit_sleep_ms=0 go test -timeout 30m -race -short $(RACED_PACKAGES)
	go test -timeout 30m -tags slow $(NATIVE_PACKAGES)

# These depend on installed programs, which Go's test cache does not see. They
# often wait for the browser, so more run at once than a small machine has cores.
test-e2e:
	go test -timeout 60m -count=1 -tags slow -parallel 4 ./app/e2e/...
	@[ "$$(uname)" = Linux ] || echo "WebKit was not tested: its driver exists only on Linux."

# Measures the speed targets. ROWS=REGEXP picks some of them by name.
bench: tools
	@go run ./app/e2e/bench -rows '$(value ROWS)'

# Measures how the hunt and the culprit judge the corpus. ONLY=REGEXP picks some programs by name.
rates:
	@go run ./app/internal/corpus/rates -only '$(value ONLY)'

# Provides the browsers and compilers that the tests run.
tools:
	@sh .ci/tools

lint: bin/golangci-lint
	go vet -tags slow ./...
	$(WASM) go vet -tags slow $(WASM_PACKAGES)
	bin/golangci-lint run --allow-serial-runners ./...
	$(WASM) bin/golangci-lint run --allow-serial-runners $(WASM_PACKAGES)
	@sh .ci/tools npm
	sh .ci/typecheck
	sh .ci/lint-python

bin/golangci-lint: Makefile
	GOBIN="$(CURDIR)/bin" go install $(LINT)
	@touch $@

# Draws the icons, the preview picture, the manual's screenshot and the README's GIF again.
pictures:
	go run ./app/e2e/pictures

clean:
	rm -rf bin dist
