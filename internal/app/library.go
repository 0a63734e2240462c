package app

import (
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
)

// library holds what Digits downloads, and the user's own images.
type library struct {
	model             digits.Model
	modelLoad, images download
	// set is the images in use: own's if those are complete, and else MNIST's once they have arrived.
	set *data.Set
	own digits.Collection
	// waiting are calls of the page API that need the images.
	waiting []func(error)
}

// download gathers a few files in turn.
type download struct {
	files [][]byte
	busy  bool
	err   error
	// received counts bytes. The app is repainted at each whole per cent of total.
	received, total int
	stale           *bool
}

func (d *download) Write(piece []byte) (int, error) {
	file := &d.files[len(d.files)-1]
	if len(*file)+len(piece) > data.MaxFileBytes {
		return 0, words.Errorf("host.too-large", data.MaxFileBytes>>20)
	}
	before := d.percent()
	*file, d.received = append(*file, piece...), d.received+len(piece)
	*d.stale = *d.stale || d.percent() != before
	return len(piece), nil
}

func (d *download) percent() int { return min(d.received/max(d.total/100, 1), 100) }

// fetch downloads files of about these sizes, unless that is under way or has failed, and passes them to use.
func (a *App) fetch(d *download, names []string, sizes []int, use func([][]byte) error) {
	if d.busy || d.err != nil {
		return
	}
	*d = download{busy: true, stale: &a.stale}
	for _, size := range sizes {
		d.total += size
	}
	var next func(error)
	next = func(err error) {
		if i := len(d.files); err == nil && i < len(names) {
			d.files = append(d.files, make([]byte, 0, sizes[i]))
			a.host.Fetch(names[i], d, next)
			return
		}
		if err == nil {
			err = use(d.files)
		}
		*d = download{err: err}
		a.supplyDigits()
		a.settle()
	}
	next(nil)
}

// supplyDigits gives a scene of digits its images, and asks for whatever it still lacks.
func (a *App) supplyDigits() {
	l := a.library
	if a.onDigits() && l.model.Net == nil {
		a.fetch(&l.modelLoad, []string{digits.ModelFile}, []int{1 << 20}, l.useModel)
	}
	if !a.onDigits() && len(l.waiting) == 0 {
		return
	}
	if l.set == nil && !l.modelLoad.busy && a.needsImages() {
		a.fetch(&l.images, digits.Files[:], digits.FileSizes[:], l.useMNIST)
	}
	if l.set != nil && a.onDigits() && a.lab.Data() != l.set {
		_ = a.lab.Apply(lab.UseImages{Set: l.set}) // It cannot fail.
		// A link that only says data=digits has the plane's tiny network, which is no reader for the pad.
		designed := a.lab.Settings().Text("layers") != scene.Lookup("layers").Default
		a.digits.yours = a.digits.yours || designed && a.lab.Playing() && a.digits.pad.blank()
	}
	if waiting := l.waiting; l.set != nil || l.images.err != nil {
		l.waiting = nil
		for _, resume := range waiting {
			resume(l.failure())
		}
	}
}

// needsImages is false for a pad that is embedded alone.
func (a *App) needsImages() bool {
	return len(a.library.waiting) > 0 || a.shows("controls") || a.shows("confusion") || a.shows("loss")
}

// failure says why there are no images, or is nil.
func (l *library) failure() error {
	if l.set != nil || l.images.err == nil {
		return nil
	}
	return words.Errorf("digits.download-failed", l.images.err)
}

func (l *library) retry() { l.images.err, l.modelLoad.err = nil, nil }

func (l *library) useModel(files [][]byte) error {
	s, _, err := scene.Decode(files[0])
	if err == nil {
		l.model = digits.Model{Net: s.NewNetwork(), Levels: *s.Encoder().Levels()}
	}
	return err
}

func (l *library) useMNIST(files [][]byte) error {
	set, err := digits.MNIST(files)
	if l.set == nil {
		l.set = set
	}
	return err
}

// openImages takes one file of the user's own images, and says what is still missing.
func (a *App) openImages(part *digits.Part) error {
	l := a.library
	own, err := l.own.With(part)
	if err != nil {
		return err
	}
	l.own = own
	set, missing := own.Set()
	if missing != nil {
		a.Report(missing.Error(), true)
		return nil
	}
	l.set = set
	a.enterDigits()
	first := digits.FirstTest(set)
	a.Report(words.Format("digits.opened", first, set.Len()-first), false)
	return nil
}

func (a *App) enterDigits() {
	if a.dialog = noDialog; a.onDigits() {
		return
	}
	if a.switchTo(reading); a.embedded {
		a.apply(lab.Load{Scene: freshScene(reading)})
	}
}
