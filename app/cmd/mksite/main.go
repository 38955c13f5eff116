// Mksite does the Makefile's building. It is not installed.
//
//	mksite site [URL]        writes dist/site, to be published at URL
//	mksite binary VERSION    writes bin/pathpad, with the site inside
//	mksite package VERSION   writes the release archives to dist
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/pathpad/pathpad/app/internal/site"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "mksite:", err)
		os.Exit(1)
	}
}

// builder holds what every target starts from.
type builder struct {
	root string
	// work is a scratch directory.
	work string
	site site.Site
}

var targets = map[string]func(b builder, ctx context.Context, argument string) error{
	"site":    builder.writeSite,
	"binary":  builder.writeBinary,
	"package": builder.writePackages,
}

func run(ctx context.Context, args []string) error {
	args = append(args, "", "")
	target := targets[args[0]]
	if target == nil {
		return errors.New("usage: mksite site [URL] | binary VERSION | package VERSION")
	}
	root, err := site.Root()
	if err != nil {
		return err
	}
	work, err := os.MkdirTemp("", "pathpad-make-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	s, err := buildSite(ctx, root, args[0])
	if err != nil {
		return err
	}
	return target(builder{root, work, s}, ctx, args[1])
}

// buildSite needs npm for what is published, but not for one's own binary.
func buildSite(ctx context.Context, root, target string) (site.Site, error) {
	if target != "binary" {
		return site.Build(ctx, root)
	}
	s, err := site.BuildAnyway(ctx, root, os.Stderr)
	if err == nil && !s.HasExtras() {
		fmt.Fprintln(os.Stderr, site.LeftOut)
	}
	return s, err
}

func (b builder) writeSite(_ context.Context, address string) error {
	base, err := site.ParseBase(address)
	if err != nil {
		return err
	}
	return b.site.PublishedAt(base).Export(filepath.Join(b.root, "dist", "site"))
}

func (b builder) writeBinary(ctx context.Context, version string) error {
	return b.compile(ctx, version, filepath.Join(b.root, "bin"))
}

// compile builds pathpad into dir, with the site inside.
func (b builder) compile(ctx context.Context, version, dir string, env ...string) error {
	overlay, err := b.site.EmbedOverlay(b.root, b.work)
	if err != nil {
		return err
	}
	_, err = site.Go(ctx, b.root, append(env, "CGO_ENABLED=0"), "build", "-trimpath", "-buildvcs=false", "-overlay", overlay,
		"-ldflags=-s -w -X main.version="+version, "-o", dir+string(filepath.Separator), "./app/cmd/pathpad")
	return err
}
