"""A web host whose files a test can change, spoil or cut off while a browser is reading them."""

import mimetypes
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        host, address = self.server, urlsplit(self.path)
        path = unquote(address.path).removeprefix("/")
        name = next((path + end for end in ("", ".html", "index.html") if path + end in host.files), None)
        if host.is_down:
            return
        if host.hides_html and path.endswith(".html"):
            plain = path.removesuffix("index.html").removesuffix(".html")
            self._send(308, Location=address._replace(path=f"/{plain}").geturl())
        elif name is None:
            self._send(404)
        else:
            host.asked.append(name)
            data = host.files[name] if address.query else host.stale.get(name, host.files[name])
            self._send(200, data, name in host.cut, **{"Content-Type": mimetypes.guess_type(name)[0] or "text/plain"})

    def _send(self, status, data=b"", is_cut=False, **headers):
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(data)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data[: len(data) // 2] if is_cut else data)


@contextmanager
def hosting(files):
    """Serves `files`, which has the bytes of each path. The server that it gives has these to change:

    `is_down` drops every connection. The files in `cut` break off half way. Those in `stale` are given in their place
    unless the address has a query, as by a host's own cache. `hides_html` redirects a.html to a.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as host:
        host.files, host.stale, host.cut, host.asked = dict(files), {}, set(), []
        host.is_down = host.hides_html = False
        host.address = f"http://127.0.0.1:{host.server_port}/"
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
