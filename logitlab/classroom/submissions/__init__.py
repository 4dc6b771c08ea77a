"""What a class handed in: reading the download, and telling whose each file is."""
