"""A stand-in for a host of live sheets, on loopback, and a `Network` that can reach nothing else."""

import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from generator.pipeline.fetching import Network, is_public

LOOPBACK = "127.0.0.1"
CERTIFIED = ("docs.google.com", "sheets.test")
HOSTS = {**dict.fromkeys((*CERTIFIED, "impostor.test"), LOOPBACK), "intranet.test": "10.0.0.7"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(url := f"https://{self.headers['Host']}{self.path}")
        status, headers, body = self.server.answers.get(url, (404, {}, b""))
        with suppress(OSError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for part in [body] if isinstance(body, bytes) else body:
                self.wfile.write(part)

    def log_message(self, *arguments):
        pass


@contextmanager
def sheet_server(folder):
    """Its `answers` are a status, headers and a body for each address. `asked` lists the addresses requested."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test"
    names = "subjectAltName=" + ",".join(f"DNS:{host}" for host in CERTIFIED)
    command = [*request.split(), "-addext", names, "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with ThreadingHTTPServer((LOOPBACK, 0), _Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)

        def connect(address, port):
            assert address == LOOPBACK
            return socket.create_connection(server.server_address, timeout=30)

        server.answers, server.asked = {}, []
        server.network = Network(
            look_up=lambda host: [HOSTS[host]],
            allows=lambda address: address == LOOPBACK or is_public(address),
            connect=connect,
            tls=lambda: ssl.create_default_context(cafile=certificate),
        )
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
