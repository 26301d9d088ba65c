"""A plain file server with a site under a sub-path. A test can hold it up, break it or move it."""

import socket
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

SUB_PATH = "/~lecturer/ai 101"


class Host:
    def __init__(self, folder):
        self.folder, self.asked = folder, []
        self.engine_may_come, self.cuts_engine = Event(), False
        self.engine_may_come.set()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                del self.headers["If-Modified-Since"]  # the two sites were built in any order
                if self.path.startswith(first_path) and host.path != first_path:
                    self.send_response(301)
                    self.send_header("Location", self.path.replace(first_path, host.path))
                    return self.end_headers()
                return super().do_GET()

            def translate_path(self, path):
                inside = path.startswith(host.path)
                self.directory = str(host.folder)
                return super().translate_path(path[len(host.path) :] if inside else "/nothing")

            def copyfile(self, source, output):
                host.asked.append(self.path)
                if self.path.endswith(".bin"):
                    host.engine_may_come.wait()
                with suppress(OSError):
                    is_cut = host.cuts_engine and "wasm" in self.path
                    output.write(source.read(100_000 if is_cut else -1))

            def log_message(self, *_):
                pass

        self.path = first_path = SUB_PATH.replace(" ", "%20")
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server.request_queue_size = socket.SOMAXCONN
        self.server.server_bind()
        self.server.server_activate()
        self.url = f"http://127.0.0.1:{self.server.server_port}{self.path}/"
        Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self):
        self.engine_may_come.set()
        self.server.shutdown()
        self.server.server_close()
