"""Writing a file so that a crash or a full disk cannot leave half of it."""

import os
import threading
from contextlib import suppress
from pathlib import Path

DRAFT_SUFFIX = ".part"


def write_whole(path: Path, content: bytes, durable: bool = True) -> None:
    """A reader sees the old file or the new one. Unless it is `durable`, a power cut may still damage it."""
    if path.exists() and not path.is_file():  # such as a pipe
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[-40:]}.{os.getpid()}.{threading.get_ident()}{DRAFT_SUFFIX}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
