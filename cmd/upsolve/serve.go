package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"upsolve/web"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [DIR]",
		Short: "Serve the site that is inside this binary, or the one in DIR",
		Example: `  upsolve serve
  upsolve serve --addr 0.0.0.0:8080
  upsolve serve web/dist`,
		Args: argsBetween(0, 1),
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:8000", "`HOST:PORT` to listen on; port 0 takes a free one")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		site, err := openSite(args)
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return serve(ctx, *addr, site)
	}
	return cmd
}

func openSite(args []string) (fs.FS, error) {
	if len(args) == 0 {
		return builtInSite(web.Files)
	}
	root, err := os.OpenRoot(args[0]) // unlike os.DirFS, it follows no link out of the folder
	if err != nil {
		return nil, err
	}
	if _, err := root.Stat(indexFile); err != nil {
		return nil, fmt.Errorf("%s has no %s; `make build` writes the site to web/dist", args[0], indexFile)
	}
	return root.FS(), nil
}

func builtInSite(files fs.FS) (fs.FS, error) {
	if _, err := fs.Stat(files, "dist/"+indexFile); err != nil {
		return nil, errors.New("this binary was built without the site; run `make build` or `make install` " +
			"in a clone of the project, or name a folder that holds the site: upsolve serve DIR")
	}
	return fs.Sub(files, "dist")
}

func serve(ctx context.Context, addr string, site fs.FS) error {
	listener, err := net.Listen("tcp", addr)
	if isAddressInUse(err) {
		return fmt.Errorf("%s is already in use; stop the program that has it, or pick another port with --addr", addr)
	}
	if _, isMisspelt := errors.AsType[*net.AddrError](err); isMisspelt {
		return fmt.Errorf("--addr takes a host and a port, such as 127.0.0.1:8000, and not %q", addr)
	}
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:           &fileServer{site: site},
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      15 * time.Minute, // tens of megabytes over a slow line
		IdleTimeout:       2 * time.Minute,
	}
	// In one write, as a script may close the pipe after the first line.
	if _, err := fmt.Print(greeting(listener.Addr().(*net.TCPAddr), machineAddresses())); err != nil {
		return errors.Join(err, listener.Close())
	}

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

func isAddressInUse(err error) bool {
	const onWindows = syscall.Errno(10048) // WSAEADDRINUSE
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, onWindows)
}
