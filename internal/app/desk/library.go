package desk

import (
	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/lab"
	"glassnet/internal/scene"
	"glassnet/internal/words"
	"glassnet/internal/workspace"
)

// readyMadeBytes is about the size of the ready-made network's file, unzipped.
const readyMadeBytes = 1 << 20

// Library holds what is downloaded for reading images: the ready-made network, and MNIST.
type Library struct {
	host    Host
	changed func()
	// held says that this is a one-file page, where what is missing will never come.
	held bool

	readyMade         *workspace.ReadyMade
	readyMadeDownload download
	mnist             *data.Set
	mnistDownload     download
}

// Supply gives work that reads images what has arrived, and asks for what it still lacks.
// MNIST is fetched only where images are needed: a pad that is embedded alone does without.
func (l *Library) Supply(work *workspace.Workspace, needsImages bool) {
	if !work.Lab().Data().HasImages() || work.Lab().Data().Drawn() {
		return
	}
	reader := work.Reader()
	model := reader.Model()
	reader.SupplyReadyMade(l.readyMade)
	if work.Images().SupplyImages(l.mnist) || reader.Model() != model {
		l.changed()
	}
	// Play would wait for ever for images that cannot come.
	if l.ImagesFailed() && !l.CanRetry() && work.Images().WantsMNIST() && work.Lab().Playing() {
		_ = work.Apply(lab.Pause{}) // It is never refused.
		l.changed()
	}
	if l.readyMade == nil {
		l.fetch(&l.readyMadeDownload, []string{digits.ModelFile}, []int{readyMadeBytes}, l.useReadyMade)
	}
	// The small file comes first, so that the pad works while the images arrive.
	if l.mnist == nil && needsImages && work.Images().WantsMNIST() && !l.readyMadeDownload.busy {
		l.MNIST()
	}
}

// MNIST returns the images, or nil while they are on their way. It asks for them at the first call.
func (l *Library) MNIST() *data.Set {
	if l.mnist == nil {
		l.fetch(&l.mnistDownload, digits.Files[:], digits.FileSizes[:], l.useMNIST)
	}
	return l.mnist
}

// Failure says why a download failed, or is nil.
func (l *Library) Failure() error {
	ofNetwork := l.readyMadeDownload.err
	ofImages := l.mnistDownload.err
	switch {
	case ofNetwork != nil && l.held:
		return words.Errorf("one-file.no-network")
	case ofNetwork != nil:
		return words.Errorf("digits.network-failed", ofNetwork)
	case ofImages != nil && l.held:
		return words.Errorf("one-file.no-images")
	case ofImages != nil:
		return words.Errorf("digits.download-failed", ofImages)
	}
	return nil
}

// CanRetry reports whether what has failed may still come.
func (l *Library) CanRetry() bool { return !l.held }

// ImagesFailed reports whether MNIST cannot come without [Library.Retry].
func (l *Library) ImagesFailed() bool { return l.mnistDownload.err != nil }

// Retry lets the next [Library.Supply] ask again for what failed.
func (l *Library) Retry() {
	l.readyMadeDownload.err = nil
	l.mnistDownload.err = nil
}

// FetchingReadyMade reports whether the ready-made network is on its way.
func (l *Library) FetchingReadyMade() bool { return l.readyMadeDownload.busy }

// FetchingImages reports whether MNIST is on its way, and how many per cent have arrived.
func (l *Library) FetchingImages() (percent int, busy bool) {
	return l.mnistDownload.percent(), l.mnistDownload.busy
}

func (l *Library) useReadyMade(files [][]byte) error {
	s, _, err := scene.Decode(files[0])
	if err != nil {
		return err
	}
	l.readyMade = workspace.NewReadyMade(s)
	return nil
}

func (l *Library) useMNIST(files [][]byte) (err error) {
	l.mnist, err = digits.MNIST(files)
	return err
}

// fetch downloads files of about these sizes, unless that is under way or has failed, and passes them to use.
func (l *Library) fetch(d *download, names []string, sizes []int, use func([][]byte) error) {
	if d.busy || d.err != nil {
		return
	}
	*d = download{busy: true, changed: l.changed}
	for _, size := range sizes {
		d.total += size
	}
	var fetchNext func(error)
	fetchNext = func(err error) {
		next := len(d.files)
		if err == nil && next < len(names) {
			d.files = append(d.files, make([]byte, 0, sizes[next]))
			l.host.Fetch(names[next], d, fetchNext)
			return
		}
		if err == nil {
			err = use(d.files)
		}
		*d = download{err: err}
		l.changed()
	}
	l.changed()
	fetchNext(nil)
}

// download gathers a few files in turn.
type download struct {
	files [][]byte
	busy  bool
	err   error
	// received and total count bytes. At each whole per cent, changed is called.
	received int
	total    int
	changed  func()
}

func (d *download) Write(piece []byte) (int, error) {
	last := len(d.files) - 1
	if len(d.files[last])+len(piece) > data.MaxFileBytes {
		return 0, words.Errorf("host.too-large", data.MaxFileBytes>>20)
	}
	before := d.percent()
	d.files[last] = append(d.files[last], piece...)
	d.received += len(piece)
	if d.percent() != before {
		d.changed()
	}
	return len(piece), nil
}

func (d *download) percent() int {
	onePercent := max(d.total/100, 1)
	return min(d.received/onePercent, 100)
}
