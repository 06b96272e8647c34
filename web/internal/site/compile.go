package site

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var programs = []string{"page", "worker"}

// goTool runs the go command in the module, for js/wasm and with none of the user's flags.
func (b *builder) goTool(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = b.source, os.Stderr
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=", "GOWORK=off", "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false")
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return out, nil
}

func (b *builder) goroot() (string, error) {
	out, err := b.goTool("env", "GOROOT")
	return strings.TrimSpace(string(out)), err
}

func (b *builder) programs() error {
	scratch, err := os.MkdirTemp("", "urlcodec-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if err := b.copyModule(scratch); err != nil {
		return err
	}
	for _, name := range programs {
		out := filepath.Join(scratch, name+".wasm")
		if _, err := b.goTool("build", "-C", scratch, "-trimpath", "-ldflags=-s -w -buildid=", "-o", out, "./app/cmd/"+name); err != nil {
			return err
		}
		program, err := os.ReadFile(out)
		if err != nil {
			return err
		}
		b.add(name+".wasm", program)
	}
	return nil
}

// notices gathers the licence of Go and of every module that the page or the command is built from.
func (b *builder) notices() error {
	text, err := b.read("web/static/notices.txt")
	if err != nil {
		return err
	}
	goroot, err := b.goroot()
	if err != nil {
		return err
	}
	list, err := b.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "./app/cmd/...", "./web/cmd/urlcodec")
	if err != nil {
		return err
	}
	modules := slices.Compact(slices.Sorted(strings.Lines(string(list))))
	for _, line := range append([]string{"The Go runtime and standard library\t" + goroot}, modules...) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		licence, err := os.ReadFile(filepath.Join(dir, "LICENSE"))
		if dir == goroot && err != nil { // some distributions move it; golang.org/x has the same one
			continue
		} else if err != nil {
			return fmt.Errorf("the licence of %s: %w", name, err)
		}
		text = fmt.Appendf(text, "\n\n==== %s\n\n%s", name, licence)
	}
	b.files["licenses.txt"] = text
	return nil
}
