"""A lead sends researchers through the Markdown files of this folder, all under one budget.

uv run python examples/research_team.py "What does Treadle promise after a crash, and what does it not?"
"""

import asyncio
import os
import sys
from pathlib import Path

from treadle import Agent, Budget, Completed, tool

MODEL = os.environ.get("TREADLE_MODEL", "anthropic:claude-sonnet-5-6")
LIBRARY = {str(path): path for pattern in ("*.md", "docs/*.md") for path in sorted(Path().glob(pattern))}


@tool(idempotent=True)
def read(name: str) -> str:
    """Read a document of the library."""
    return LIBRARY[name].read_text(encoding="utf-8-sig")


researcher = Agent(
    "researcher",
    model=MODEL,
    description="Reads documents, and reports what they say on one question.",
    instructions=f"Report facts briefly, each with its document. The library has: {', '.join(LIBRARY)}.",
    tools=[read],
    budget=Budget(model_requests=8),  # for each researcher
)
lead = Agent(
    "lead",
    model=MODEL,
    instructions="Split the question, start a researcher in the background for each part, and combine their reports.",
    subagents=[researcher],
    budget=Budget(tokens=400_000, model_requests=40),  # for the whole team
)


async def main(question: str) -> None:
    result = await lead.run(question)
    print(result.output if isinstance(result, Completed) else result.outcome())
    for thread in [result.thread, *await result.thread.members()]:
        info, usage = await thread.info(), await thread.usage()
        print(f"{info.agent:<12}{usage.model_requests:>3} requests  {info.name}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
