"""Running bouts from the desk alone, as a host who stands in the game does."""

import random

GUESTS = ("Mira Vale", "K'tula Tia", "Bo Ironside", "Yselle Dumont", "Roric Thorne", "Nanamo Ul")


async def open_night(gym, terms, names=GUESTS):
    for command in (f"night open {terms}", f"night add {', '.join(names)}", "night guests"):
        assert (await gym.desk(command))["done"], command


async def game_view(gym):
    return (await gym.desk_view())["game"]


async def mark_copied(gym, yell):
    sent = {"pieces": yell["pieces"]}
    status, _ = await gym.request("POST", "/desk/api/copied", json=sent, headers=gym.credential)
    assert status == 200


async def copy_all(gym):
    """Tap the top button until nothing is left. Returns what each tap copied."""
    yells = (await game_view(gym))["together"]
    for yell in yells:
        await mark_copied(gym, yell)
    return [yell["text"] for yell in yells]


async def answer(gym, bout, rng=random):
    """Enter whatever the bout waits for."""
    waiting, number = bout["waiting"], bout["id"]
    if waiting["for"] == "declaration":
        for side in waiting["sides"]:
            uses = bout["board"]["uses"][side == "blue"]
            move = rng.choice([move for move, left in uses.items() if left != 0])
            assert (await gym.desk(f'for "{bout[side]["name"]}" {move}'))["done"]
    elif "faces" in waiting:
        red, blue = (rng.randrange(1, waiting["faces"]) for _ in range(2))
        assert (await gym.desk(f"rolls bout {number} {red} {blue}"))["done"]
    else:
        assert (await gym.desk(f"call bout {number}"))["done"]
