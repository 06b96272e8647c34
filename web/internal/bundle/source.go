package bundle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urlcodec/urlcodec/codec/lang"
)

const module = "github.com/urlcodec/urlcodec"

var (
	cannotBuild = lang.Text{
		EN: "This program has no page embedded, and could not build it: {1}\nInstall Go, or run “make install” in a clone for a program with the page inside.",
		HI: "इस प्रोग्राम में पेज शामिल नहीं है, और वह बन भी नहीं सका: {1}\nGo इंस्टॉल करें, या क्लोन में “make install” चलाकर ऐसा प्रोग्राम बनाएँ जिसमें पेज शामिल हो।"}
	noSource = lang.Text{EN: "its source code is not on this machine.", HI: "इसका सोर्स कोड इस मशीन पर नहीं मिला।"}
)

// buildOnce returns the folder in the user's cache that has the site of this program and its source.
func buildOnce(building func()) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	program, err := programHash()
	if err != nil {
		return "", err
	}
	prefix := filepath.Join(cache, "urlcodec", "site-"+program+"-")
	earlier, _ := filepath.Glob(prefix + "*")
	source := sourceDir()
	if source == "" {
		if len(earlier) > 0 {
			return earlier[0], nil
		}
		return "", noSource
	}
	// The page is not linked into the program, so in a clone it can change while the program does not.
	state, err := sourceHash(source)
	if err != nil || slices.Contains(earlier, prefix+state) {
		return prefix + state, err
	}
	building()
	if err := build(source, prefix+state); err != nil {
		return "", err
	}
	for _, stale := range earlier {
		_ = os.RemoveAll(stale) // only a cache
	}
	return prefix + state, nil
}

// build writes beside dir and then renames, so that dir is never half a site.
func build(source, dir string) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(dir), "building-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	cmd := exec.Command("go", "run", "./web/cmd/buildsite", scratch)
	cmd.Dir, cmd.Env = source, append(os.Environ(), "GOWORK=off", "GOOS=", "GOARCH=")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, bytes.TrimSpace(out))
	}
	if err := os.Rename(scratch, dir); err != nil {
		_, err = os.Stat(dir) // fine if another run was quicker
		return err
	}
	return nil
}

// sourceDir finds the module that this program was built from: where it was then, or by
// its version in the module cache, or around the working directory. It returns "" if it cannot.
func sourceDir() string {
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		if dir := moduleAbove(filepath.Dir(file)); dir != "" {
			return dir
		}
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		cmd := exec.Command("go", "mod", "download", "-json", module+"@"+info.Main.Version)
		cmd.Dir = os.TempDir()
		var downloaded struct{ Dir string }
		if out, err := cmd.Output(); err == nil && json.Unmarshal(out, &downloaded) == nil {
			return downloaded.Dir
		}
		return ""
	}
	if _, file, _, _ := runtime.Caller(0); !filepath.IsAbs(file) { // built with -trimpath
		dir, _ := os.Getwd()
		return moduleAbove(dir)
	}
	return ""
}

func moduleAbove(dir string) string {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if mod, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil && bytes.HasPrefix(mod, []byte("module "+module)) {
			return dir
		}
	}
	return ""
}

func programHash() (string, error) {
	name, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.ReadFile(name)
	return Hash(program), err
}

func sourceHash(dir string) (string, error) {
	var all []byte
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		switch {
		case err != nil || name == ".":
			return err
		case d.IsDir() && (d.Name() == "built" || !slices.Contains([]string{"app", "codec", "web"}, top)):
			return fs.SkipDir
		case !d.Type().IsRegular():
			return nil
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		all = append(all, name+Hash(content)...)
		return err
	})
	return Hash(all), err
}

// Hash returns the short hash that stands in the names of files.
func Hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}
