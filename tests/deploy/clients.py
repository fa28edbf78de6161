"""The soak's clients. They use bare sockets under asyncio, so that one process can hold thousands
of connections, and can stall, trickle or leave where an HTTP library would not."""

import asyncio
import contextlib
import socket
import struct
import time

from harness import KIB, request_bytes


@contextlib.asynccontextmanager
async def connection(site, opening=b"", receive_buffer=None):
    """A socket that has sent its opening bytes."""
    with socket.socket() as link:
        link.setblocking(False)
        if receive_buffer:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        await asyncio.get_running_loop().sock_connect(link, site.address)
        await send(link, opening)
        try:
            yield link
        except asyncio.CancelledError:
            reset_on_close(link)
            raise


def reset_on_close(link):
    """Only a reset tells the daemon for certain that a client has left."""
    link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


async def send(link, data):
    """Ignores a closed connection, which the next receive will show."""
    with contextlib.suppress(ConnectionError):
        await asyncio.get_running_loop().sock_sendall(link, data)


async def receive(link, most=64 * KIB):
    """Empty once the connection is closed or reset."""
    with contextlib.suppress(ConnectionError):
        return await asyncio.get_running_loop().sock_recv(link, most)
    return b""


async def receive_all(link):
    pieces = []
    while piece := await receive(link):
        pieces.append(piece)
    return b"".join(pieces)


def status_of(reply):
    return int(reply[9:12] or 0)


async def ask(site, target, body=b"", version="1.1"):
    """The whole reply, on a connection of its own. Under HTTP/1.0 its body has no chunks."""
    headers = f"Connection: close\r\nContent-Length: {len(body)}\r\n"
    opening = request_bytes(target, headers, "POST" if body else "GET", version)
    async with connection(site, opening) as link:
        await send(link, body)
        return await receive_all(link)


async def leave(site, opening, seconds):
    """Sends the opening, reads nothing, and closes."""
    async with connection(site, opening):
        await asyncio.sleep(seconds)


async def give_up(site, opening, seconds):
    """Finishes sending after so many seconds, which makes its work expendable, and later resets."""
    async with connection(site, opening) as link:
        await asyncio.sleep(seconds)
        with contextlib.suppress(OSError):
            link.shutdown(socket.SHUT_WR)
        await asyncio.sleep(0.5)
        reset_on_close(link)


async def ask_and_stay(site, opening, seconds):
    """The start of the reply, which is read only after so many seconds."""
    async with connection(site, opening) as link:
        await asyncio.sleep(seconds)
        return await receive(link, KIB)


async def trickle(link):
    while True:
        await asyncio.sleep(3)
        await send(link, b"x")


async def seconds_until_closed(site, opening, trickles):
    """A lower and an upper bound, since this process may be slow to send the opening bytes."""
    connecting = time.monotonic()
    async with connection(site, opening) as link:
        opened = time.monotonic()
        trickling = asyncio.create_task(trickle(link) if trickles else asyncio.sleep(0))
        await receive_all(link)
        trickling.cancel()
        return time.monotonic() - opened, time.monotonic() - connecting


def daemon_has_closed(site, link):
    """Looks at the daemon's socket, since ours sees a close only after all the unread bytes."""
    ends = ":%04X 0100007F:%04X 01 " % (site.address[1], link.getsockname()[1])
    with open("/proc/net/tcp") as established:
        return ends not in established.read()


async def reader_is_kept(site, target, bytes_a_second, seconds, receive_buffer=None, headers=""):
    """Whether the daemon still serves a client that has read at that rate for that long."""
    async with connection(site, request_bytes(target, headers), receive_buffer) as link:
        for _ in range(seconds):
            await asyncio.sleep(1)
            if bytes_a_second:
                await receive(link, bytes_a_second)
        return not await asyncio.to_thread(daemon_has_closed, site, link)
