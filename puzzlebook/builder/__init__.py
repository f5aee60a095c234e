"""From settings to a folder of files: the pipeline, its workers and the manifest."""
