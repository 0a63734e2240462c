// Command stills draws the articles' pictures into the built site in the folder that it is given.
package main

import (
	"log"
	"os"

	"glassnet/internal/course"
)

func main() {
	if err := course.WriteStills(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
