"""Serving the review page, to this machine alone."""

import logging
import socket
import threading
import webbrowser
from collections.abc import Callable

from werkzeug.serving import make_server

from annotator import api
from annotator.web.app import create_app

_LOOPBACK = "127.0.0.1"


def serve(
    prepared: api.Preparation, port: int, *, open_browser: bool, announce: Callable[[str], None]
) -> None:
    """Until Ctrl-C."""
    try:
        # Bound here, because werkzeug answers a busy port by ending the process.
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        raise api.MoraleError(
            f"Port {port} is busy or not allowed. Choose another with --port, or leave --port out "
            "to take any free one."
        ) from None
    with listener:
        port = listener.getsockname()[1]
        app = create_app(prepared)
        server = make_server(_LOOPBACK, port, app, threaded=True, fd=listener.fileno())
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        address = f"http://{_LOOPBACK}:{port}/"
        announce(f"Reviewing at {address} (Ctrl-C stops)\n")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    prepared.refresh()
