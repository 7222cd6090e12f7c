"""Fetches one file over https from a public address. This is the only code in rulepress that reaches the network.

The address comes from a game's files, which may be a stranger's. So each host is looked up once, and the connection
is made to the very address that was checked. No proxy, cookie or password is used.
"""

import http.client
import queue
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import quote, urljoin, urlsplit

from generator import __version__
from generator.diagnostics import Problem
from generator.load import limits

SECONDS = 60
REDIRECTS = 5
_LONGEST_ADDRESS = 8000
_SHARE = "In Google Sheets, choose Share, and set General access to “Anyone with the link”."
_IPV6_IN_USE = ip_network("2000::/3")
# A network that has only IPv6 reaches an IPv4 host through this prefix.
_NAT64 = ip_network("64:ff9b::/96")
# Not public, though some versions of Python say that parts of them are.
_RESERVED = tuple(map(ip_network, ("192.0.0.0/24", "2001::/23", "2002::/16")))


def is_public(address: str) -> bool:
    found = ip_address(address)
    if isinstance(found, IPv6Address) and found in _NAT64:
        found = IPv4Address(found.packed[-4:])
    if isinstance(found, IPv6Address) and found not in _IPV6_IN_USE:
        return False
    return found.is_global and not found.is_multicast and not any(found in network for network in _RESERVED)


def _look_up(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def _connect(address: str, port: int) -> socket.socket:
    return socket.create_connection((address, port), timeout=SECONDS / 3)


@dataclass(frozen=True)
class Network:
    """How hosts are found and reached. Only tests make one with other values: no option or variable does."""

    look_up: Callable[[str], list[str]] = _look_up
    allows: Callable[[str], bool] = is_public
    connect: Callable[[str, int], socket.socket] = _connect
    tls: Callable[[], ssl.SSLContext] = ssl.create_default_context
    seconds: float = SECONDS


@dataclass(frozen=True)
class Target:
    """The parts of an https address, in ASCII. `path` includes the query."""

    host: str
    port: int
    path: str

    @staticmethod
    def of(url: str) -> "Target":
        hint = "Copy it from your browser's address bar. It must start with https://."
        try:
            parts = urlsplit(url)
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port or 443
        except ValueError as error:
            raise Problem("this is not a web address", hint) from error
        if parts.scheme != "https":
            raise Problem("only an https address can be fetched", hint)
        if not host or " " in host or not url.isprintable() or len(url) > _LONGEST_ADDRESS:
            raise Problem("this is not a web address", hint)
        if "@" in parts.netloc:
            raise Problem("an address with a name or password in it is not fetched", "Use a link that anyone can read.")
        path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        return Target(host, port, quote(path, safe="%/?:@!$&'()*+,;=[]"))


def fetch(url: str, limit: int, network: Network, redirected: Callable[[str], None]) -> bytes:
    """The file at `url`, of at most `limit` bytes. `redirected` is told each further host, before it is asked.

    The work is done in a thread, since a socket's timeout bounds neither a look-up nor an answer that trickles.
    """
    results: queue.SimpleQueue[bytes | Exception] = queue.SimpleQueue()

    def work() -> None:
        try:
            results.put(_follow(url, limit, network, redirected))
        except Exception as error:
            results.put(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        result = results.get(timeout=network.seconds)
    except queue.Empty:
        raise Problem(f"the file did not arrive within {network.seconds:g} seconds", "Try again later.") from None
    if isinstance(result, Exception):
        raise result
    return result


def _follow(url: str, limit: int, network: Network, redirected: Callable[[str], None]) -> bytes:
    target = Target.of(url)
    for _ in range(REDIRECTS + 1):
        try:
            with closing(_connection(target, network)) as connection:
                connection.request("GET", target.path, headers={"User-Agent": f"rulepress/{__version__}"})
                with connection.getresponse() as answer:
                    location = answer.getheader("Location")
                    if answer.status not in (301, 302, 303, 307, 308) or not location:
                        return _body(answer, target.host, limit)
                url = urljoin(url, location)
        except ssl.SSLCertVerificationError as error:
            hint = "Check the address, and this computer's date and certificates."
            raise Problem(f"the certificate of {target.host} is not trusted: {error.verify_message}", hint) from error
        except OSError as error:
            hint = "Check the address and your connection. A proxy is never used."
            raise Problem(f"cannot fetch from {target.host}: {error.strerror or error}", hint) from error
        except (http.client.HTTPException, ValueError) as error:
            raise Problem(f"the answer from {target.host} is broken or cut short", "Try again.") from error
        target = _next_target(url, target.host)
        redirected(target.host)
    raise Problem(f"this address is redirected more than {REDIRECTS} times", "Give the address of the file itself.")


def _next_target(url: str, sender: str) -> Target:
    try:
        target = Target.of(url)
    except Problem as problem:
        hint = "Give the https address of the file itself."
        raise Problem(f"{sender} redirects elsewhere, and {problem.message}", hint) from problem
    if target.host == "accounts.google.com":
        raise Problem("this sheet is not shared: the answer is a sign-in page", _SHARE)
    return target


def _connection(target: Target, network: Network) -> http.client.HTTPSConnection:
    addresses = network.look_up(target.host)
    if refused := next((address for address in addresses if not network.allows(address)), None):
        hint = "Only public addresses are fetched. Save the file into the game's folder yourself."
        raise Problem(f"{target.host} is at a private or local address ({refused})", hint)
    tls, failure = network.tls(), OSError("it has no address")
    for address in addresses:
        try:
            plain = network.connect(address, target.port)
        except OSError as error:
            failure = error
            continue
        # Given a socket, the connection does not look the host up again.
        connection = http.client.HTTPSConnection(target.host, target.port, context=tls)
        connection.sock = tls.wrap_socket(plain, server_hostname=target.host)
        return connection
    raise failure


def _body(answer: http.client.HTTPResponse, host: str, limit: int) -> bytes:
    if answer.status in (401, 403):
        raise Problem(f"this sheet is not shared: {host} asks you to sign in", _SHARE)
    if answer.status != 200:
        hint = "Check the address, and that the sheet is still there and is shared."
        raise Problem(f"{host} has no file to give (it answers with status {answer.status})", hint)
    data = answer.read(limit + 1)
    if len(data) > limit:
        hint = "Split it, or take out its pictures."
        raise Problem(f"this file is over the limit of {limit // limits.MEGABYTE} MB", hint)
    if answer.length:
        raise http.client.IncompleteRead(data)
    is_page = data.removeprefix(b"\xef\xbb\xbf").lstrip().lower().startswith((b"<!doctype html", b"<html"))
    if is_page or answer.headers.get_content_type() == "text/html":
        message = f"{host} answers with a web page, not a file: a sign-in page, if the sheet is not shared"
        raise Problem(message, f"{_SHARE} Elsewhere, give the link that downloads the file.")
    if not data.strip():
        raise Problem(f"{host} answers with an empty file", "Check the address, and that the sheet has cards in it.")
    return data
