"""Run folders: a manifest and Parquet shards. Internal; the format is in docs/runs.md."""
