"""What training makes: a weight for each feature of one game. It is small enough to send with each chunk of work."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Model:
    """`key` stands for all that the weights depend on."""

    key: str
