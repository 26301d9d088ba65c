"""The port that a command serves on."""

import socket

from games.support.validation import InputError, Whole

LOOPBACK = "127.0.0.1"


def free_port(host: str, chosen: str | None, usual: range) -> int:
    for port in usual if chosen is None else [Whole(1, 65535).read("port", chosen)]:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            socket.create_server((host, port), family=family).close()
        except (OSError, TypeError) as error:
            cause = str(getattr(error, "strerror", error)).split(" (while")[0]
        else:
            return port
    options = "--port" if host == LOOPBACK else "--port or --host"
    raise InputError(f"Cannot serve on {host} port {port}: {cause}. Try another {options}.")
