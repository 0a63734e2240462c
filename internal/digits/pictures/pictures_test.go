package pictures

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"glassnet/internal/data"
	"glassnet/internal/digits"
	"glassnet/internal/job"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

// withCorner returns a light picture of 32×16 whose corner of 8×8 at a place is dark.
func withCorner(left, top int) *image.Gray {
	picture := image.NewGray(image.Rect(0, 0, 32, 16))
	for at := range picture.Pix {
		if !image.Pt(at%32-left, at/32-top).In(image.Rect(0, 0, 8, 8)) {
			picture.Pix[at] = 255
		}
	}
	return picture
}

func asJPEG(picture image.Image, orientation uint16, order binary.AppendByteOrder, mark string) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, nil)
	exif := order.AppendUint32(order.AppendUint16([]byte("Exif\x00\x00"+mark), 42), 8)
	exif = order.AppendUint16(exif, 1)
	exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, 0x0112), 3), 1)
	exif = append(order.AppendUint16(exif, orientation), 0, 0, 0, 0, 0, 0)
	return slices.Concat(file.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, file.Bytes()[2:])
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func TestAPhotographIsTurnedAsItsEXIFSays(t *testing.T) {
	// For each orientation, the stored corner that belongs at the top left.
	corners := [][2]int{1: {0, 0}, 2: {24, 0}, 3: {24, 8}, 4: {0, 8}, 5: {0, 0}, 6: {0, 8}, 7: {24, 8}, 8: {24, 0}}
	for orientation := 1; orientation < len(corners); orientation++ {
		for mark, order := range map[string]binary.AppendByteOrder{"II": binary.LittleEndian, "MM": binary.BigEndian} {
			picture, err := Decode(asJPEG(withCorner(corners[orientation][0], corners[orientation][1]), uint16(orientation), order, mark))
			if err != nil {
				t.Fatal(err)
			}
			shade, _, _, _ := picture.At(3, 3).RGBA()
			if tall := picture.Bounds().Dy() == 32; shade > 0x2000 || tall != (orientation >= 5) {
				t.Errorf("orientation %d, %s: the corner has %d, in %v", orientation, mark, shade, picture.Bounds())
			}
		}
	}
}

func gather(t *testing.T, files []File) (set *data.Set, warnings []error) {
	gathering, err := Gather(files)
	if err != nil {
		t.Fatal(err)
	}
	job.Finish(gathering)
	table, warnings, err := gathering.Table()
	if err != nil {
		t.Fatal(err)
	}
	part, _ := digits.Read("shapes", table)
	collection, _ := digits.Collection{}.With(part)
	set, err = collection.Set()
	if err != nil || collection.Notes() != nil {
		t.Fatal(err, collection.Notes())
	}
	return set, warnings
}

func TestAFolderAndItsZipGiveTheSameSet(t *testing.T) {
	picture := &fstest.MapFile{Data: asPNG(withCorner(10, 4))}
	folder := fstest.MapFS{
		"train/猫, small/1.png": picture, "train/猫, small/2.PNG": picture, "train/dog/1.png": picture, "test/dog/1.png": picture,
		"train/dog/broken.jpg": {Data: []byte("\xff\xd8\xff")}, "train/dog/notes.txt": {}, "__MACOSX/dog/1.png": picture, "train/dog/._1.png": {},
	}
	files, _ := InFolder(folder)
	zip, _ := unzip.Folder(folder)
	zipped, _ := InZip(zip)
	for _, files := range [][]File{files, zipped} {
		set, warnings := gather(t, files)
		if got := fmt.Sprint(set.Classes, set.Labels, set.HeldOut); got != "[dog 猫, small] [1 0 1 0] [false false false true]" {
			t.Errorf("got %s", got)
		}
		if len(warnings) != 1 || !strings.Contains(words.English.Explain(warnings[0]), "1. The first is train/dog/broken.jpg") {
			t.Errorf("the warnings are %v", warnings)
		}
	}
}

func TestPicturesNeedFoldersAndAWorkbookIsNoSet(t *testing.T) {
	files, _ := InFolder(fstest.MapFS{"a.png": {}, "only/b.png": {}})
	if _, err := Gather(files); err == nil || !strings.Contains(words.English.Explain(err), "and there are 1") {
		t.Errorf("one folder: %v", err)
	}
	workbook, _ := unzip.Folder(fstest.MapFS{"a.png": {}, "only/b.png": {}, "[Content_Types].xml": {}})
	if files, _ := InZip(workbook); files != nil {
		t.Error("a workbook with pictures is taken for a set")
	}
}

func TestAPictureIsRefusedByTheMemoryThatItWouldTake(t *testing.T) {
	sizedPNG := func(side uint32, depth byte) []byte {
		const headerAt, widthAt, heightAt, depthAt, sumAt = 12, 16, 20, 24, 29
		file := asPNG(image.NewGray(image.Rect(0, 0, 1, 1)))
		binary.BigEndian.PutUint32(file[widthAt:], side)
		binary.BigEndian.PutUint32(file[heightAt:], side)
		file[depthAt] = depth
		binary.BigEndian.PutUint32(file[sumAt:], crc32.ChecksumIEEE(file[headerAt:sumAt]))
		return file
	}
	sizedJPEG := func(side uint16, marker byte) []byte {
		const heightAt, widthAt = 5, 7
		file := asJPEG(withCorner(0, 0), 1, binary.BigEndian, "MM")
		before, _, _ := bytes.Cut(file, []byte("\xff\xc0"))
		frame := file[len(before):]
		frame[1] = marker
		binary.BigEndian.PutUint16(frame[heightAt:], side)
		binary.BigEndian.PutUint16(frame[widthAt:], side)
		return file
	}
	for _, c := range []struct {
		file []byte
		says string
	}{
		{file: sizedPNG(8001, 8), says: "64 million"},
		{file: sizedPNG(6000, 16), says: "32 million"},
		{file: sizedPNG(6000, 8), says: "damaged"},
		{file: sizedJPEG(6000, 0xc2), says: "32 million"},
		{file: sizedJPEG(6000, 0xc0), says: "damaged"},
	} {
		if _, err := Decode(c.file); err == nil || !strings.Contains(words.English.Explain(err), c.says) {
			t.Errorf("got %v, want %s", err, c.says)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(asJPEG(withCorner(0, 0), 6, binary.BigEndian, "MM"))
	f.Add(asPNG(withCorner(0, 0)))
	zip, _ := unzip.Folder(fstest.MapFS{})
	f.Add(zip)
	f.Fuzz(func(t *testing.T, content []byte) {
		if picture, err := Decode(content); err == nil && digits.FromSetPicture(picture) == nil {
			t.Fatal("a picture gave no image")
		}
		files, _ := InZip(content)
		for _, file := range files {
			if !isPicture(file.Path) {
				t.Fatalf("%q is listed", file.Path)
			}
		}
	})
}
