"""Turn invoices (text, PDF or image) into checked records. Run it twice, and no file is paid for again.

uv run python examples/extraction.py invoice.pdf scan.png
"""

import asyncio
import datetime
import hashlib
import os
import sys
from pathlib import Path

from pydantic import BaseModel, model_validator

from treadle import Agent, Completed, Document, Image


class Line(BaseModel):
    item: str
    cents: int


class Invoice(BaseModel):
    supplier: str
    due: datetime.date | None
    lines: list[Line]
    total_cents: int

    @model_validator(mode="after")
    def adds_up(self) -> "Invoice":
        if (total := sum(line.cents for line in self.lines)) != self.total_cents:
            raise ValueError(f"the lines add up to {total}")  # the model is shown this, and tries again
        return self


reader = Agent(
    "invoice-reader",
    model=os.environ.get("TREADLE_MODEL", "anthropic:claude-sonnet-5-6"),
    instructions="Extract the invoice. Tax and shipping are lines too.",
    output=Invoice,
)


async def extract(path: Path) -> None:
    data = path.read_bytes()
    file = Image(data) if path.suffix.lower() in (".png", ".jpg", ".jpeg", ".webp") else Document(data, path.name)
    result = await reader.run(file, request_id=hashlib.sha256(data).hexdigest())
    result = await reader.run(thread=result.thread)  # does nothing, unless an earlier attempt failed
    print(path.name, result.output.model_dump_json() if isinstance(result, Completed) else result.outcome())


async def main(paths: list[str]) -> None:
    await asyncio.gather(*(extract(Path(path)) for path in paths))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
