"""An adapter for an implementation that has a command line, here `tenet core eval`."""

import json
import subprocess
import sys

# Takes an expression as its last argument, and prints the outcome as its last line.
COMMAND: list[str] = sys.argv[1:]


def answer(program: str) -> dict[str, str]:
    run = subprocess.run([*COMMAND, program], capture_output=True, encoding="utf-8")
    if run.returncode == 2:
        return {"skipped": "the command does not say why it rejects a program"}
    if not run.stdout:
        return {"error": run.stderr}
    return {"outcome": run.stdout.splitlines()[-1]}


def send(message: dict[str, object]) -> None:
    print(json.dumps(message), flush=True)


sys.stdin.buffer.readline()
features = ["bignums", "floats", "maps"]
send({"protocol": 1, "name": "sample", "languages": {"core": features}})
for line in sys.stdin.buffer:
    request = json.loads(line)
    send({"id": request["id"], **answer(request["program"])})
