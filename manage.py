#!/usr/bin/env python
from spadesweb.cli import main

if __name__ == "__main__":
    main()
