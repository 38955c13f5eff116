package main

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/pathpad/pathpad/app/internal/site"
)

const allPlatforms = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64"

// writePackages writes the site's zip, an archive for each platform, and their
// checksums. PLATFORMS in the environment chooses other platforms.
func (b builder) writePackages(ctx context.Context, version string) error {
	prefix := "pathpad-" + strings.ReplaceAll(version, "/", "-") + "-"
	var zipped bytes.Buffer
	if err := b.site.Zip(&zipped); err != nil {
		return err
	}
	archives := site.Site{prefix + "site.zip": zipped.Bytes()}
	for platform := range strings.FieldsSeq(cmp.Or(os.Getenv("PLATFORMS"), allPlatforms)) {
		system, arch, _ := strings.Cut(platform, "/")
		name, archive, err := b.archive(ctx, version, system, arch)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		archives[prefix+name] = archive
	}

	var sums []byte
	for _, name := range archives.Names() {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archives[name]), name)
	}
	archives["SHA256SUMS"] = sums
	dist := filepath.Join(b.root, "dist")
	if err := os.MkdirAll(dist, 0o755); err != nil {
		return err
	}
	for _, name := range archives.Names() {
		if err := os.WriteFile(filepath.Join(dist, name), archives[name], 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join("dist", name))
	}
	return nil
}

// archive packs one platform's binary with the licences of what it contains.
func (b builder) archive(ctx context.Context, version, system, arch string) (name string, data []byte, err error) {
	env := []string{"GOOS=" + system, "GOARCH=" + arch}
	dir := filepath.Join(b.work, system+"-"+arch)
	if err := b.compile(ctx, version, dir, env...); err != nil {
		return "", nil, err
	}
	files, err := site.Read(os.DirFS(dir))
	if err != nil {
		return "", nil, err
	}
	notices, err := site.Notices(ctx, b.root, env)
	if err != nil {
		return "", nil, err
	}
	files[site.NoticesFile] = append(notices, b.site.ExtraNotices()...)
	var out bytes.Buffer
	name = filepath.Base(dir)
	if system == "windows" {
		name, err = name+".zip", files.Zip(&out)
	} else {
		name, err = name+".tar.gz", writeTar(&out, files)
	}
	return name, out.Bytes(), err
}

func writeTar(w io.Writer, files site.Site) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, name := range files.Names() {
		header := &tar.Header{Name: name, Size: int64(len(files[name])), Mode: 0o755, ModTime: site.ArchiveTime}
		if name == site.NoticesFile {
			header.Mode = 0o644
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}
