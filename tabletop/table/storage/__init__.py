"""What is kept on disk: the data folder and its SQLite journal."""
