"""What is kept: the tables, the queries on them, and their migrations."""
