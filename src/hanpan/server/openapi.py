"""`python -m hanpan.server.openapi` prints the API's description without starting a server."""

import json

from hanpan.server.api import Api

if __name__ == "__main__":
    print(json.dumps(Api().openapi(), indent=1))
