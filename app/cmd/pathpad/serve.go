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
		Short: t("Serve the page on this computer", "이 컴퓨터에서 페이지를 띄웁니다"),
		Long: t(`Serve the page until you press Ctrl+C, and print its address.

Boards are solved and kept in the browser; the server only hands out files.`, `Ctrl+C를 누를 때까지 페이지를 띄우고, 그 주소를 출력합니다.

보드는 브라우저에서 풀고 저장합니다. 서버는 파일만 내줍니다.`),
		Example: t(`  pathpad serve
  pathpad serve --addr 127.0.0.1:0     # any free port
  pathpad serve --addr 0.0.0.0:8000    # for a phone on the same network`, `  pathpad serve
  pathpad serve --addr 127.0.0.1:0     # 비어 있는 아무 포트
  pathpad serve --addr 0.0.0.0:8000    # 같은 네트워크의 휴대폰에서 열 때`),
		Args:              knownCommand,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return serve(cmd, addr) },
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8000", t("the `HOST:PORT` to listen on", "접속을 받을 `HOST:PORT`"))
	return cmd
}

func serve(cmd *cobra.Command, addr string) error {
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return usagef(t("--addr takes HOST:PORT, such as 127.0.0.1:8000, not %q",
			"--addr에는 127.0.0.1:8000처럼 HOST:PORT를 쓰세요(입력한 값: %q)"), addr)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf(t("%w\nChoose another address with --addr; 127.0.0.1:0 takes any free port",
			"%w\n--addr로 다른 주소를 고르세요. 127.0.0.1:0은 비어 있는 아무 포트나 씁니다"), err)
	}
	defer func() { _ = listener.Close() }()
	page, err := site.Load(ctx, cmd.ErrOrStderr())
	if err != nil {
		return err
	}

	server := &http.Server{Handler: page, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	address := browserAddress(listener.Addr().(*net.TCPAddr))
	if _, err := fmt.Fprintf(cmd.OutOrStdout(), t("Pathpad is at %s (Ctrl+C stops it)\n", "Pathpad 주소: %s (멈추려면 Ctrl+C)\n"), address); err != nil {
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
