//go:build !js

package main

import (
	"flag"
	"fmt"
	"log"

	"upsolve/app/internal/site"
)

func main() {
	var build site.Build
	flag.StringVar(&build.Web, "web", "web", "folder of the styles and scripts")
	flag.StringVar(&build.Modules, "modules", "node_modules", "folder that holds the editor and the C++ and Python runtimes, if any")
	flag.StringVar(&build.Out, "out", "web/dist", "folder to write the site to")
	flag.BoolVar(&build.Compress, "compress", true, "add brotli and gzip copies")
	flag.BoolVar(&build.Quick, "quick", false, "compress the copies fast rather than well, as for tests")
	flag.StringVar(&build.Zip, "zip", "", "write this archive in place of the folder")
	names := flag.Bool("names", false, "only print web/judge/names.js")
	flag.Parse()
	log.SetFlags(0)
	if *names {
		script, err := site.Names()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(script)
		return
	}
	if err := build.Write(); err != nil {
		log.Fatal(err)
	}
}
