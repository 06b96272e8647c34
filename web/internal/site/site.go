// Package site builds the page: it compiles the two programs, prerenders, hashes and compresses.
// The same source and Go version give the same bytes.
package site

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urlcodec/urlcodec/web/internal/bundle"
)

// Build builds the module in source into the folder out, whose content it replaces.
// fast compresses less, for work on the page.
func Build(source, out string, fast bool) error {
	b := &builder{source: source, fast: fast, files: map[string][]byte{}, names: map[string]string{}}
	for _, step := range []func() error{b.programs, b.loader, b.assets, b.notices, b.pages} {
		if err := step(); err != nil {
			return err
		}
	}
	return b.write(out)
}

type builder struct {
	source  string
	fast    bool
	files   map[string][]byte
	names   map[string]string // the hashed name of each plain one
	version string
}

// add gives a file a name with its hash, so that it can be cached for ever.
func (b *builder) add(name string, content []byte) {
	ext := path.Ext(name)
	b.names[name] = strings.TrimSuffix(name, ext) + "-" + bundle.Hash(content) + ext
	b.files[b.names[name]] = content
}

func (b *builder) read(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join(b.source, name))
}

// loader puts the toolchain's runtime in front of our loader, so that it always matches the compiler.
func (b *builder) loader() error {
	goroot, err := b.goroot()
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	ours, err := b.read("wasm_exec.js")
	b.add("wasm_exec.js", slices.Concat(runtime, []byte("\n"), ours))
	return err
}

func (b *builder) assets() error {
	for _, name := range []string{"style.css", "icon.svg"} {
		content, err := b.read("web/static/" + name)
		if err != nil {
			return err
		}
		b.add(name, content)
	}
	for _, i := range icons {
		content, err := i.draw()
		if err != nil {
			return err
		}
		b.add(i.name, content)
	}
	manifest, err := b.manifest()
	b.files["manifest.webmanifest"] = manifest
	return err
}

// pages writes index.html and sw.js, which name all other files, once for serve and once for a static host.
func (b *builder) pages() error {
	worker, err := b.read("web/static/sw.js")
	if err != nil {
		return err
	}
	unversioned, err := b.index(nil)
	if err != nil {
		return err
	}
	all := slices.Concat(worker, unversioned)
	hashes, packedHashes, packedSizes := map[string][]string{"": {}}, map[string][]string{"": {}}, map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		content := b.files[name]
		hashes[name], all = []string{sha256Hex(content)}, append(all, name+bundle.Hash(content)...)
		if path.Ext(name) != ".wasm" {
			packedHashes[name] = hashes[name]
			continue
		}
		packed, err := b.compress(content, ".gz")
		if err != nil {
			return err
		}
		// Some hosts send a .gz file as an encoding, and the browser then unpacks it.
		packedHashes[name+".gz"], packedSizes[name] = []string{sha256Hex(packed), sha256Hex(content)}, len(packed)
	}
	b.version = bundle.Hash(all)
	if err := b.variant("", worker, hashes, nil); err != nil {
		return err
	}
	return b.variant("static/", worker, packedHashes, packedSizes)
}

func (b *builder) variant(folder string, worker []byte, hashes map[string][]string, packedSizes map[string]int) error {
	list, err := json.MarshalIndent(hashes, "", "  ")
	if err != nil {
		return err
	}
	b.files[folder+"sw.js"] = fmt.Appendf(nil, "const VERSION = %q;\nconst FILES = %s;\n\n%s", b.version, list, worker)
	b.files[folder+"index.html"], err = b.index(packedSizes)
	return err
}

func sha256Hex(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func (b *builder) write(out string) error {
	if entries, _ := os.ReadDir(out); len(entries) > 0 {
		if _, err := os.Stat(filepath.Join(out, "VERSION")); err != nil {
			return fmt.Errorf("%s has files and is not an earlier build", out)
		}
	}
	if err := errors.Join(os.RemoveAll(out), os.MkdirAll(filepath.Join(out, "static"), 0o755),
		os.WriteFile(filepath.Join(out, "VERSION"), []byte(b.version), 0o644)); err != nil {
		return err
	}
	results := make(chan error, 2*len(b.files))
	for name, content := range b.files {
		for _, ending := range []string{".br", ".gz"} {
			go func() {
				packed, err := b.compress(content, ending)
				if err == nil {
					err = os.WriteFile(filepath.Join(out, name+ending), packed, 0o644)
				}
				results <- err
			}()
		}
	}
	var err error
	for range cap(results) {
		err = errors.Join(err, <-results)
	}
	return err
}
