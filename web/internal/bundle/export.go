package bundle

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urlcodec/urlcodec/codec/lang"
)

// record lists what an export wrote, each file with its hash.
const record = ".urlcodec-files"

var notOurs = lang.Text{
	EN: "Nothing was written: {1} is there already, and is not a file as urlcodec wrote it. Move it, or choose another folder.",
	HI: "कुछ नहीं लिखा गया: {1} पहले से मौजूद है और वैसी नहीं है जैसी urlcodec ने लिखी थी। उसे हटाएँ या दूसरा फ़ोल्डर चुनें।"}

// Export writes the static site into dir. It replaces or removes a file only
// if an earlier export wrote it and nobody has changed it since.
func (b *Bundle) Export(dir string) error {
	files, err := b.Static()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()

	earlier, ours := readRecord(root)
	if !ours {
		return notOurs.With(filepath.Join(dir, record))
	}
	names := slices.Sorted(maps.Keys(files))
	var listing []byte
	for _, name := range names {
		hash := Hash(files[name])
		if now, there := hashOf(root, name); there && now != hash && now != earlier[name] {
			return notOurs.With(filepath.Join(dir, name))
		}
		listing = fmt.Appendf(listing, "%s %s\n", hash, name)
	}
	// The files that name others come last, so that a visitor meanwhile finds a whole site.
	names = slices.DeleteFunc(names, func(name string) bool { return name == "index.html" || name == "sw.js" })
	files[record] = listing
	for _, name := range append(names, "index.html", "sw.js", record) {
		if err := root.WriteFile(name, files[name], 0o644); err != nil {
			return err
		}
	}
	for name, hash := range earlier {
		if now, _ := hashOf(root, name); files[name] == nil && now == hash {
			if err := root.Remove(name); err != nil {
				return err
			}
		}
	}
	return nil
}

// readRecord returns the hashes of an earlier export. ok is false if some other file has the record's name.
func readRecord(root *os.Root) (hashes map[string]string, ok bool) {
	hashes = map[string]string{}
	if hash, there := hashOf(root, record); !there || hash == "?" {
		return hashes, !there
	}
	listing, _ := root.ReadFile(record) // hashOf has just read it
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		if len(fields) != 2 || len(fields[0]) != len(Hash(nil)) || strings.ContainsAny(fields[1], `/\`) {
			return nil, false
		}
		hashes[fields[1]] = fields[0]
	}
	return hashes, true
}

// hashOf returns "?" for what is there but is no plain, readable file.
func hashOf(root *os.Root, name string) (hash string, there bool) {
	info, err := root.Lstat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", false
	}
	if err != nil || !info.Mode().IsRegular() {
		return "?", true
	}
	content, err := root.ReadFile(name)
	if err != nil {
		return "?", true
	}
	return Hash(content), true
}
