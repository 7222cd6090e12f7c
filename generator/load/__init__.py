"""The only reader of content: files in, a checked game or a report of its problems out."""
