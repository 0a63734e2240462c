package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// textures keeps an image for each picture and layer, for as long as frames use it.
type textures map[any]*texture

type texture struct {
	image   *ebiten.Image
	version uint64
	used    bool
}

// newTexture keeps the image out of Ebitengine's shared atlases, which it would copy to and fro.
func newTexture(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// get returns the owner's image, and whether the caller must fill it anew.
func (ts textures) get(owner any, size image.Point, version uint64) (img *ebiten.Image, stale bool) {
	t := ts[owner]
	if t == nil || t.image.Bounds().Size() != size {
		if t != nil {
			t.image.Deallocate()
		}
		t = &texture{image: newTexture(size)}
		ts[owner] = t
		stale = true
	}
	stale = stale || t.version != version
	t.version = version
	t.used = true
	return t.image, stale
}

// dropUnused frees what was not asked for since the last call.
func (ts textures) dropUnused() {
	for owner, t := range ts {
		if !t.used {
			t.image.Deallocate()
			delete(ts, owner)
		}
		t.used = false
	}
}
