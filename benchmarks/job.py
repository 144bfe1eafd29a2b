"""How a timed job runs in a process of its own: keywords come as JSON, and the result goes as JSON."""

import json
import sys


def serve(job):
    print(json.dumps(job(**json.loads(sys.argv[-1]))))
