import os, signal, time
ended = 0
for _ in range(40):
    child = os.fork()
    if child == 0:
        time.sleep(0.2)
        os._exit(0)
    os.kill(child, signal.SIGTERM)
    ended += os.WIFSIGNALED(os.waitpid(child, 0)[1])
print(ended)
