"""python scripts/benchmark.py [--directions NAME ...] [--sizes N ...] [--slow-limit N]"""

from hf_translit.benchmark.run import main

if __name__ == "__main__":
    main()
