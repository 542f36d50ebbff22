"""python scripts/benchmark.py [--sizes N ...] [--slow-limit N]"""

from hf_translit.benchmark.run import main

if __name__ == "__main__":
    main()
