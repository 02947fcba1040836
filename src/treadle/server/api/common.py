"""What many routes take."""

from typing import Annotated

from fastapi import Depends, Query, Request

from treadle import git
from treadle.core import events as ev
from treadle.host import acting
from treadle.host.session import Session
from treadle.server.api import schemas
from treadle.store import queries
from treadle.store.thread import Thread


async def _session(request: Request) -> Session:
    state = request.scope["state"]
    state["thread"] = request.path_params.get("id")  # an answer that is kept for a retry is erased with its thread
    return Session(request.app.state.host, state["who"], state.get("request_id"))


As = Annotated[Session, Depends(_session)]
Branch = Annotated[str, Query(min_length=1, max_length=256)]
Limit = Annotated[int, Query(ge=1, le=1000)]
Cursor = Annotated[str | None, Query(max_length=256, description="The `next` of the page before.")]


async def shown(session: Session, thread: Thread) -> schemas.Thread:
    info, branch = await thread.info(), await thread.view()
    cli = branch.state.cli or ev.Cli()
    return schemas.Thread(
        **schemas.row_of(info),
        branch=thread.branch,
        branches=await session.host.logs.read(queries.branches(thread.id)),
        context=schemas.Context.model_validate(await branch.context()),
        budget=schemas.Budget.model_validate(await session.budget(branch)),
        allowed=acting.moves(session, info),
        instance=cli.instance or None,
        mode=cli.mode or None,
        worktree=git.branch_of(cli.worktree) if cli.worktree else None,
        queued=len(cli.queue),
    )
