#!/usr/bin/env python3
"""A bot of your own for either game. Change `sea_battle` or `bagh_chal`, and measure it:

    chautari arena sea_battle "exec:python3 bot.py" medium

Or let it take the free seat of an invite, or join a group and take its members' challenges.
Both need `pip install websockets`:

    python3 bot.py http://localhost:8080/r/ROOM
    python3 bot.py http://localhost:8080/g/GROUP "Asha's bot"
"""

import asyncio
import contextlib
import json
import math
import pathlib
import random
import re
import secrets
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


class Refused(Exception):
    """The server has said no, and asking again would not help."""


async def ask(url, body=None):
    """A GET, or with a body a POST. It waits for a server that is down or busy."""
    request = urllib.request.Request(url, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    while True:
        try:
            return json.load(await asyncio.to_thread(urllib.request.urlopen, request, timeout=10))
        except OSError as failure:
            if isinstance(failure, urllib.error.HTTPError) and failure.code < 429:
                raise Refused(failure.read().decode()) from None
            print("waiting for the server:", failure, file=sys.stderr)
            await asyncio.sleep(1)


async def messages(api, token):
    """Each message, with its socket. A lost socket is opened again, and the server then sends the whole view."""
    import websockets

    while True:
        try:
            async with websockets.connect(f"ws{api[4:]}/socket") as socket:
                await socket.send(json.dumps({"type": "hello", "token": token}))
                async for frame in socket:
                    message = json.loads(frame)
                    if message["type"] == "outside" or message.get("code") == "bad_token":
                        raise Refused("this token no longer works")
                    yield socket, message
        except (OSError, asyncio.TimeoutError, websockets.WebSocketException):
            pass
        await asyncio.sleep(1)
        # This is refused if the room or the group is gone.
        await ask(api)


async def play_match(api, name, token):
    import websockets

    # With a token of our own, a request that is repeated takes no second seat.
    await ask(f"{api}/join", {"name": name, "token": token, "bot": True})
    # A state also comes when someone chats or connects, and the same turn needs no second answer on one socket.
    answered, command = None, None
    async for socket, message in messages(api, token):
        if message["type"] == "state" and message["status"] == "over":
            print("match over,", json.dumps(message["score"], separators=(",", ":")), flush=True)
            return
        if message["type"] == "state":
            command = respond(message)
        elif message["type"] == "error":
            print("refused:", message["message"], file=sys.stderr)
            if message["code"] in ("unavailable", "rate_limited"):
                await asyncio.sleep(1)
                answered = None
        if command and answered != (socket, command["id"]):
            answered = (socket, command["id"])
            with contextlib.suppress(websockets.ConnectionClosed):
                await socket.send(json.dumps(command))


async def sit_in_group(site, group, name):
    """Takes each challenge that names the bot, and leaves the open ones to people."""
    # The file makes the bot the same member when it is started again.
    file = pathlib.Path(f"{group}.token")
    if not file.exists():
        file.write_text(secrets.token_hex(32))
    api, token = f"{site}/api/groups/{group}", file.read_text().strip()
    member = (await ask(f"{api}/join", {"name": name, "token": token, "bot": True}))["member"]

    async def play(room):
        try:
            await play_match(f"{site}/api/rooms/{room}", name, token)
        except Refused as refusal:
            print("left a match:", refusal, file=sys.stderr)

    matches = {}
    async for _, message in messages(api, token):
        challenges = [it for it in message.get("challenges", []) if it["to"] == member]
        begun = [it for it in message.get("playing", []) if member in it["members"]]
        for room in {it["room"] for it in challenges + begun} - matches.keys():
            matches[room] = asyncio.create_task(play(room))


async def play_online(link, name="Example bot"):
    parts = re.match(r"(http.*)/([rg])/([0-9A-Za-z]+)", link) or sys.exit("that is no link to an invite or a group")
    site, kind, place = parts.groups()
    if kind == "g":
        await sit_in_group(site, place, name)
    else:
        await play_match(f"{site}/api/rooms/{place}", name, secrets.token_hex(32))


if __name__ == "__main__":
    if len(sys.argv) == 1:
        play_in_arena()
    else:
        try:
            asyncio.run(play_online(*sys.argv[1:3]))
        except Refused as refusal:
            sys.exit(f"refused: {refusal}")
