import signal
import threading

# A shell's background job ignores Ctrl-C, and so would every process that a test starts in order to interrupt it.
if threading.current_thread() is threading.main_thread():
    signal.signal(signal.SIGINT, signal.default_int_handler)
