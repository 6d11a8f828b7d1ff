"""A small command for each study. A new study adds a row, and is then tested for survival.

Each should play 300 games or more, and in a second or less on the compiled build.
"""

from pathlib import Path

REAL_GAMES = Path(__file__).with_name("real_games.csv")

STUDY_COMMANDS = {
    "run": ["run", "dice.toml", "--precision", "0.04"],
    "sweep": ["sweep", "dice.toml", "--vary", "mascots=0..2", "--games", "200"],
    "compare": ["compare", "dice.toml", "--variant", "head_start=3", "--games", "200"],
    "tune": ["tune", "dice.toml", "--vary", "goal=20,30", "--target", "rounds=8", "--games", "200"],
    "calibrate": ["calibrate", "dice.toml", str(REAL_GAMES), "--games", "200"],
    "arena": ["arena", "dice.toml", "--games", "100"],
    "train": [
        *("train", "dice.toml", "--generations", "3", "--population", "4"),
        *("--trial-games", "20", "--games", "60"),
    ],
    "draft": ["draft", "3v3", "--order", "official", "--games", "75"],
    "audit": ["audit", "3v3", "--set", "drafter=random", "--playouts", "6", "--games", "300"],
    "strength": ["strength", "dice.toml", "--games", "400"],
    "balance": ["balance", "xiaoyaoyou-beginner", "--changes", "1", "--games", "60"],
    "robust": ["run", "dice.toml", "--games", "200", "--robust"],
}
