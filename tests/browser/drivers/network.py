"""Ways for the test server to answer, for its `answers`: as filters, bad networks and GitHub Pages do."""

import gzip
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.conftest import SUB_PATH

FILTER_PAGE = b"<html>This site is blocked.</html>"
PAGES_CACHING = "Cache-Control: max-age=600"


def answer_with(body, *, length=None):
    def answer(request):
        request.send_response(200)
        request.send_header("Content-Type", "text/html")
        request.send_header("Content-Length", str(length or len(body)))
        request.end_headers()
        request.wfile.write(body)

    return answer


def no_answer(request):
    """The connection closes at once."""


def cut_half_way(request):
    body = _file(request).read_bytes()
    answer_with(body[: len(body) // 2], length=len(body))(request)


def cacheable_filter_page(request):
    _send(request, FILTER_PAGE, PAGES_CACHING)


def like_github_pages(request):
    """Everything may be cached for ten minutes, and all but zips and pictures is gzipped."""
    path = _file(request)
    if not path.is_file():
        return request.send_error(404)
    headers = [PAGES_CACHING, f"Content-Type: {request.guess_type(path)}", "Vary: Accept-Encoding"]
    if path.suffix in (".zip", ".png"):
        return _send(request, path.read_bytes(), *headers)
    return _send(request, gzip.compress(path.read_bytes(), 1), "Content-Encoding: gzip", *headers)


def _file(request):
    return Path(request.directory) / (urlsplit(request.path).path.removeprefix(SUB_PATH) or "index.html")


def _send(request, body, *headers):
    # Written out, because the handler would add its own `no-store`.
    head = ["HTTP/1.0 200 OK", f"Content-Length: {len(body)}", *headers, "", ""]
    request.wfile.write("\r\n".join(head).encode() + body)
