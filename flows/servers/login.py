"""A login for a web application that has none: a link with the secret, which the first visit turns into a cookie."""

import secrets

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_REFUSAL = "These pages are private. Open the link that `rlalgos ui` printed, and then this one again."


def behind_secret(app: ASGIApp, secret: str, name: str, start: str) -> ASGIApp:
    """`name` is the cookie's, and `start` is where the link leads."""
    # A browser sends a cookie to every port of a host. So it is not the secret, and ends with this process.
    cookie = secrets.token_hex(16)

    def answer(request: HTTPConnection) -> ASGIApp:
        if _same(request.query_params.get("token", ""), secret):
            response = RedirectResponse(start, 303)  # and the secret leaves the address bar
            response.set_cookie(name, cookie, httponly=True)
            return response
        # A page on another port of this machine counts as the same site, so its requests carry the cookie too.
        origin, host = request.headers.get("origin"), request.headers.get("host")
        if _same(request.cookies.get(name, ""), cookie) and origin in (None, f"http://{host}"):
            return app
        return PlainTextResponse(_REFUSAL, 403)

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        await (app if scope["type"] == "lifespan" else answer(HTTPConnection(scope)))(scope, receive, send)

    return guarded


def _same(given: str, expected: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), expected.encode())
