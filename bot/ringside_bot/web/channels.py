"""Which channel a web request means."""

from collections.abc import Mapping

from aiohttp import web

from ringside_bot.league.ring import Ring


def ring_for(request: web.Request, rings: Mapping[str, Ring]) -> Ring:
    """By `?channel=`, which takes a full key, or a name that only one platform has."""
    wanted = request.query.get("channel", "").strip().lower().lstrip("#")
    if wanted in rings:
        return rings[wanted]
    matches = [key for key in rings if wanted in ("", key.partition("-")[2])]
    if len(matches) == 1:
        return rings[matches[0]]
    error = web.HTTPBadRequest if matches else web.HTTPNotFound
    raise error(text=f"Add ?channel= with one of: {', '.join(matches or rings)}")
