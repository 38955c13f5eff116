package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/site"
)

func init() { register(newServeCommand) }

func newServeCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page on this computer",
		Long: `Serve the page until you press Ctrl+C, and print its address.

Boards are solved and kept in the browser; the server only hands out files.`,
		Example: `  pathpad serve
  pathpad serve --addr 127.0.0.1:0     # any free port
  pathpad serve --addr 0.0.0.0:8000    # for a phone on the same network`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return serve(cmd, addr) },
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8000", "the `HOST:PORT` to listen on")
	return cmd
}

func serve(cmd *cobra.Command, addr string) error {
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return usagef("--addr takes HOST:PORT, such as 127.0.0.1:8000, not %q", addr)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w\nChoose another address with --addr; 127.0.0.1:0 takes any free port", err)
	}
	defer func() { _ = listener.Close() }()
	page, err := site.Load(ctx, cmd.ErrOrStderr())
	if err != nil {
		return err
	}

	server := &http.Server{Handler: page, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	address := browserAddress(listener.Addr().(*net.TCPAddr))
	if _, err := fmt.Fprintf(cmd.OutOrStdout(), "Pathpad is at %s (Ctrl+C stops it)\n", address); err != nil {
		return err
	}
	err = server.Serve(listener)
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

// browserAddress names loopback for "every interface", which browsers refuse to open.
func browserAddress(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://127.0.0.1:%d/", addr.Port)
	}
	return "http://" + addr.String() + "/"
}
