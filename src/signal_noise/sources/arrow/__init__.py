"""What needs pyarrow: Parquet, Arrow tables, and the quick splitting of large delimited files."""
