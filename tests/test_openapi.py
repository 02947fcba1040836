"""Schemathesis against the OpenAPI document of a real server."""

import json
import re
import subprocess
from pathlib import Path

from helpers import TREADLE

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_no_request_gets_a_5xx_or_an_answer_that_the_document_lacks(server, connect, tmp_path):
    ids = [server.run(text)["thread_id"] for text in ("hello", "refund 5", "helper ask_user Why?")]
    ids += [server.post("/threads")["id"], connect(server).begin("Task"), server.post("/nodes", {"name": "Shop"})["id"]]
    (tmp_path / "schemathesis.toml").write_text(  # so that requests get past "not found"
        f'[dictionaries.ids]\nvalues = {json.dumps(ids)}\n[dictionaries.agents]\nvalues = ["support"]\n[parameters]\n'
        '"path.id" = { dictionary = "ids", probability = 0.8 }\n'
        '"body.agent" = { dictionary = "agents", probability = 0.8 }\n'
    )
    command = [Path(TREADLE).with_name("schemathesis"), "run", f"{server.url}/openapi.json", "--checks", CHECKS]
    command += ["--header", f"Authorization: Bearer {server.token}", "--seed", "1", "--max-examples", "25"]
    command += ["--phases", "coverage,fuzzing", "--no-color"]
    # A stream has no end to wait for, and a deletion would leave the other routes nothing to find.
    for which in (["--exclude-operation-id-regex", "events|delete"], ["--include-operation-id", "delete_thread"]):
        done = subprocess.run([*command, *which], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        assert re.search(r"Tested: [1-9]", done.stdout)
