"""The floor for `server_load.py`: bare FastAPI, which answers each message with one of Barnful's size.

python benchmarks/server_relay.py PORT SNAPSHOT
"""

import json
import sys
from collections import Counter, defaultdict
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

app = FastAPI()
sockets: defaultdict[str, list[WebSocket]] = defaultdict(list)
seqs: Counter[str] = Counter()
before, _, after = json.dumps(json.loads(sys.argv[2]) | {"seq": "?"}, separators=(",", ":")).partition('"?"')


@app.websocket("/api/tables/{table}/socket")
async def relay(socket: WebSocket, table: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        await socket.receive_text()
        sockets[table].append(socket)
        await socket.send_text(f"{before}{seqs[table]}{after}")
        while await socket.receive_text():
            seqs[table] += 1
            for each in sockets[table]:
                await each.send_text(f"{before}{seqs[table]}{after}")


uvicorn.run(
    app, port=int(sys.argv[1]), log_level="error", ws="websockets-sansio", ws_per_message_deflate=False
)
