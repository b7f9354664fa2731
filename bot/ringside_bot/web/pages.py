"""The files that browsers load."""

from collections.abc import Awaitable, Callable

from aiohttp import web

from ringside_overlays import PAGES, STATIC

ROUTES = {"/": "index.html", "/overlay/fight": "fight.html", "/desk": "desk.html"}
# Set here because Python takes types from the Windows registry, where .js is often text/plain.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
POLICY = "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' ws: wss:"


def add_to(site: web.Application) -> None:
    for path, name in ROUTES.items():
        site.router.add_get(path, _page(name))
    site.router.add_static("/static", STATIC)
    site.on_response_prepare.append(_add_headers)


def _page(name: str) -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
    framing = "; frame-ancestors 'none'" if name == "desk.html" else ""
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": POLICY + framing,
    }

    async def serve(_: web.Request) -> web.StreamResponse:
        return web.FileResponse(PAGES / name, headers=headers)

    return serve


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-cache")  # OBS would keep old pages for ever.
    for suffix, media_type in MEDIA_TYPES.items():
        if request.path.endswith(suffix) and response.status == 200:
            response.headers["Content-Type"] = media_type
