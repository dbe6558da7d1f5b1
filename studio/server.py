"""A workspace goes in, and is served on the loopback address: its page, its commands, and answers to what is typed."""

import binascii
import threading
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any

import uvicorn
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..dsl.diagnostics import Diagnostic, InputError, diagnostic
from ..dsl.files import reason_of
from ..dsl.limits import MAX_WORKBOOK_BYTES
from ..engine.records import read_record
from ..messages import LANGUAGES, in_language, language, say
from ..table.origin_check import STANDS_ALONE
from ..table.serving import json_of, server_of
from ..views.messages import render
from ..views.replay import Story
from ..views.replay_page import replay_page
from . import typing_help
from .pages import Page, problems_panel, rendered
from .playtests import REPORT, playtest_named
from .workspace import Reply, Workspace

USUAL_PORT = 8764
_LARGEST_COMMAND = 2 * MAX_WORKBOOK_BYTES  # which is room for a workbook in base 64

Handler = Callable[[Request, Any], Response]


def server_for(workspace: Workspace, port: int, lang: str) -> uvicorn.Server:
    """`lang` is for an address that names none."""
    routes = _Routes(workspace)

    def route(path: str, handler: Handler, method: str = "GET") -> Route:
        return Route(path, _endpoint(handler, lang), methods=[method])

    return server_of(
        [
            route("/", routes.page),
            route("/pulse", routes.pulse),
            route("/lints", routes.lints),
            route("/playtests/{id}/report", routes.report),
            route("/playtests/{id}/games/{finding:int}", routes.game),
            route("/do/{name}", routes.command, "POST"),
            route("/ask/{name}", routes.question, "POST"),
            Mount("/static", StaticFiles(packages=[(__package__, "static"), ("karesansui.table", "static")])),
        ],
        port,
    )


def _endpoint(handler: Handler, usual_lang: str) -> Callable[[Request], Awaitable[Response]]:
    def answer(request: Request, data: Any) -> Response:
        try:
            return handler(request, data)
        except InputError as fault:
            return _refusal(request, *fault.diagnostics)
        except OSError as fault:
            return _refusal(
                request, diagnostic("file-error.in-studio", None, path=fault.filename, cause=reason_of(fault))
            )

    async def endpoint(request: Request) -> Response:
        asked = request.query_params.get("lang")
        with in_language(asked if asked in LANGUAGES else usual_lang):
            data = await json_of(request, _LARGEST_COMMAND) if request.method == "POST" else None
            return await run_in_threadpool(answer, request, data)

    return endpoint


def _refusal(request: Request, *faults: Diagnostic) -> Response:
    status = 409 if faults[0].code == "edited-elsewhere" else 422
    if request.method == "GET":
        return PlainTextResponse("\n\n".join(map(render, faults)), status)
    return JSONResponse({"faults": [f"{each.message} {each.hint}".strip() for each in faults]}, status)


class _Routes:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.lock = workspace, threading.Lock()

    def page(self, request: Request, _: None) -> Response:
        with self.lock:
            version = self.workspace.folder.version()  # First, so that it is never newer than what is shown.
            return HTMLResponse(rendered("page.html", Page(self.workspace, request.query_params), version=version))

    def pulse(self, request: Request, _: None) -> Response:
        progress = rendered("progress.html", Page(self.workspace, request.query_params))
        running = self.workspace.running
        return JSONResponse(
            {"version": self.workspace.folder.version(), "job": running and running.id, "progress": progress}
        )

    def lints(self, request: Request, _: None) -> Response:
        page = Page(self.workspace, request.query_params)
        return HTMLResponse(problems_panel(page, page.checked.linted if page.rules else ()))

    def report(self, request: Request, _: None) -> Response:
        kept = playtest_named(self.workspace.folder, request.path_params["id"])
        return HTMLResponse(self.workspace.folder.path(kept.path / REPORT).read_bytes(), headers=STANDS_ALONE)

    def game(self, request: Request, _: None) -> Response:
        kept = playtest_named(self.workspace.folder, request.path_params["id"])
        record = read_record(kept.game(request.path_params["finding"]), [], "native")
        return HTMLResponse(replay_page(Story(record, language()), 0), headers=STANDS_ALONE)

    def command(self, request: Request, data: Any) -> Response:
        with self.lock:
            try:
                reply = _obeyed(self.workspace, request.path_params["name"], data)
            except binascii.Error:
                reply = None
            if reply is None:
                return PlainTextResponse(say("server.no-command"), 400)
            return JSONResponse(asdict(reply))

    def question(self, request: Request, data: Any) -> Response:
        """It changes no file, so it waits for no command."""
        page, name = Page(self.workspace, request.query_params), request.path_params["name"]
        if name == "table" and page.rules:
            return JSONResponse({"address": self.workspace.tables.address(page.checked.path)})
        answer = typing_help.answer(page, name, data) if page.rules else None
        return PlainTextResponse(say("server.no-command"), 400) if answer is None else JSONResponse(answer)


def _obeyed(workspace: Workspace, name: str, data: Any) -> Reply | None:
    match name, data:
        case "set", {"rules": str(rules), "keys": str(keys), "text": str(text), "version": str(version)}:
            return workspace.set_value(rules, tuple(keys.split(".")), text, version)
        case "save", {"file": str(file), "text": str(text), "stamp": str(stamp)}:
            return workspace.save_file(file, text, stamp)
        case "add", {"rules": str(rules), "keys": str(keys), "name": str(called)}:
            return workspace.add(rules, tuple(keys.split(".")), called, str(data.get("like", "")))
        case "remove", {"rules": str(rules), "keys": str(keys)}:
            return workspace.remove(rules, tuple(keys.split(".")))
        case "revert", {"rules": str(rules), "keys": str(keys)}:
            return workspace.revert(rules, tuple(keys.split(".")))
        case "new_variant", {"rules": str(rules), "name": str(called)}:
            return workspace.new_variant(rules, called)
        case "start_like", {"game": str(game)}:
            return workspace.start_like(game)
        case "start_from", {"name": str(file), "content": str(content)}:
            return workspace.start_from(file, content)
        case "playtest", {
            "rules": str(rules),
            "effort": int(effort) | float(effort),
            "players": int() | None as players,
        }:
            return workspace.playtest(rules, effort, players, "review" in data)
        case "compare", {"id": str(id), "against": str(against)}:
            return workspace.compare(id, against)
        case "restore", {"id": str(id)}:
            return workspace.restore(id)
        case "undo", dict():
            return workspace.undo()
        case "stop", dict():
            return workspace.stop()
    return None
