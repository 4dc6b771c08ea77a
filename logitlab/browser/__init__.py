"""What runs in a web page's Python, which has NumPy and nothing else."""
