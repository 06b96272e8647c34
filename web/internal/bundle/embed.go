//go:build embedsite

package bundle

import (
	"embed"
	"io/fs"
)

//go:embed built
var built embed.FS

func embedded() fs.FS {
	files, _ := fs.Sub(built, "built") // the name is valid
	return files
}
