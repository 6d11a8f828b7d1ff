"""A small command for each study. A new study adds a row, and is then tested for survival.

Each should play 300 games or more, and in a second or less on the compiled build.
"""

STUDY_COMMANDS = {
    "run": ["run", "dice.toml", "--precision", "0.04"],
    "sweep": ["sweep", "dice.toml", "--vary", "mascots=0..2", "--games", "200"],
    "arena": ["arena", "dice.toml", "--games", "100"],
    "train": [
        *("train", "dice.toml", "--generations", "3", "--population", "4"),
        *("--trial-games", "20", "--games", "60"),
    ],
}
