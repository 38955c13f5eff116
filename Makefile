PREFIX ?= /usr/local
ADDR ?= 127.0.0.1:8000
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

.PHONY: run site build test clean

# Builds the page and serves it.
run: build
	bin/pathpad serve --addr $(ADDR)

# Writes dist/site. BASE=https://... gives chat apps the preview's full address.
site:
	go run ./app/cmd/mksite site "$(BASE)"

# Writes bin/pathpad, with the site inside.
build:
	go run ./app/cmd/mksite binary "$(VERSION)"

test:
	go test -timeout 40m ./...

clean:
	rm -rf bin dist
