"""accelerate launch scripts/train.py RECIPE [--output-dir DIR] [key=value ...]"""

from hf_translit.cli.train import main

if __name__ == "__main__":
    main()
