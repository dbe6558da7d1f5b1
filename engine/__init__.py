"""One game interface over the interpreter and the compiler."""
