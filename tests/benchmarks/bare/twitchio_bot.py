"""A twitchio bot with one command: twitchio_bot.py PORT CLIENT_ID BOT_ID CHANNEL_ID TOKEN"""

import sys

from twitchio import eventsub
from twitchio.eventsub import websockets
from twitchio.ext import commands
from twitchio.http import Route

port, client_id, bot_id, channel_id, token = sys.argv[1:]
Route.ID_BASE = f"http://127.0.0.1:{port}/"
Route.BASE = f"http://127.0.0.1:{port}/helix/"
websockets.WSS = f"ws://127.0.0.1:{port}/ws"


@commands.command()
async def score(context):
    await context.send("No bout yet.")


class Bot(commands.Bot):
    async def setup_hook(self):
        self.add_command(score)
        await self.add_token(token, refresh="")
        chat = eventsub.ChatMessageSubscription(broadcaster_user_id=channel_id, user_id=bot_id)
        await self.subscribe_websocket(chat)


bot = Bot(client_id=client_id, bot_id=bot_id, prefix="!", fetch_client_user=False)
bot.run(token, with_adapter=False, load_tokens=False, save_tokens=False)
