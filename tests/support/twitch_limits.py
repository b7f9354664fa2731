"""Twitch's documented limits on one account's chat messages."""


class SendLimits:
    def __init__(self):
        self.sent = []

    def judge(self, now, channel, text, *, moderator, slow_seconds=0):
        """None if the message goes through; else "429", or the code that it is dropped with."""
        recent = [entry for entry in self.sent if now - entry[0] < 30]
        here = [(at, said) for at, where, said in self.sent if where == channel]
        since_last = now - here[-1][0] if here else float("inf")
        if len(recent) >= (100 if moderator else 20) or (not moderator and since_last < 1):
            return "429"
        if not moderator and since_last < slow_seconds:
            return "msg_slowmode"
        if not moderator and any(said == text and now - at < 30 for at, said in here):
            return "msg_duplicate"
        if text.startswith(("/", ".")):
            return "msg_rejected"
        self.sent.append((now, channel, text))
        return None
