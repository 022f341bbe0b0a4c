#!/usr/bin/env python3
"""A bot of your own for either game. Change `sea_battle` or `bagh_chal`, and measure it:

    chautari arena sea_battle "exec:python3 bot.py" medium

Or let it take the free seat of an invite, which needs `pip install websockets`:

    python3 bot.py http://localhost:8080/r/ROOM
"""

import asyncio
import json
import math
import random
import re
import sys
import urllib.error
import urllib.request


def choose(state):
    """The action for a state in which it is our turn."""
    play = {"sea_battle": sea_battle, "bagh_chal": bagh_chal}[state["game"]]
    return play(state["view"], state["you"])


def sea_battle(view, you):
    """Keeps the fleet that it was dealt, and shoots beside a hit, or else at random."""
    if not view["seas"][you]["ready"]:
        return {"type": "ready"}
    cells = view["seas"][1 - you]["cells"]
    side = math.isqrt(len(cells))
    marks = {(index % side, index // side): mark for index, mark in enumerate(cells)}

    def promise(spot):
        x, y = spot
        beside = [marks.get(near) for near in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]]
        return ("x" in beside, random.random())

    unknown = sorted((spot for spot, mark in marks.items() if mark == "."), key=promise, reverse=True)
    names = [f"{'ABCDEFGHIJ'[x]}{y + 1}" for x, y in unknown]
    if "shots" in view:
        return {"type": "salvo", "cells": names[: view["shots"]]}
    return {"type": "shoot", "cell": names[0]}


def bagh_chal(view, _you):
    """Plays any legal move."""
    return {"type": "move", "move": random.choice(view["legal"])}


def play_in_arena():
    for line in sys.stdin:
        state = json.loads(line)
        random.seed(state["seed"])
        print(json.dumps(choose(state)), flush=True)


def respond(state):
    """The command that a state calls for, if any. Its id is the same for the same situation."""
    now = {"round": state["round"], "turn": state["turn"]}
    if state["status"] == "round_over":
        return {"type": "offer", "id": f"after {now['round']}", "round": now["round"], "offer": "next_round"}
    if state["you"] not in state["awaiting"]:
        return None
    action = choose(state)
    return {"type": "act", "id": f"{now['round']} {now['turn']} {action['type']}", **now, "action": action}


def join(api):
    body = json.dumps({"name": "Example bot"}).encode()
    request = urllib.request.Request(f"{api}/join", body, {"Content-Type": "application/json"})
    try:
        return json.load(urllib.request.urlopen(request))["token"]
    except urllib.error.HTTPError as refusal:
        sys.exit(f"can't join: {refusal.read().decode()}")
    except urllib.error.URLError as failure:
        sys.exit(f"can't reach the server: {failure.reason}")


async def play_online(link):
    import websockets

    invite = re.match(r"(http.*)/r/([0-9A-Za-z]+)", link) or sys.exit("that is not an invite link")
    api = f"{invite[1]}/api/rooms/{invite[2]}"
    token = join(api)
    async with websockets.connect(f"ws{api[4:]}/socket") as socket:
        await socket.send(json.dumps({"type": "hello", "token": token}))
        # A state also comes when someone chats or connects, and the same turn needs no second answer.
        answered = {"id": None}
        async for frame in socket:
            message = json.loads(frame)
            if message["type"] == "error":
                print("refused:", message["message"], file=sys.stderr)
                if message["code"] in ("unavailable", "rate_limited"):
                    await asyncio.sleep(1)
                    await socket.send(json.dumps(answered))
            elif message["type"] == "state" and message["status"] == "over":
                print("match over,", json.dumps(message["score"], separators=(",", ":")))
                return
            elif message["type"] == "state" and (command := respond(message)):
                if command["id"] != answered["id"]:
                    answered = command
                    await socket.send(json.dumps(command))
    sys.exit("the server closed the socket")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        asyncio.run(play_online(sys.argv[1]))
    else:
        play_in_arena()
