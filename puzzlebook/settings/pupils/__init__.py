"""Class lists as schools export them. Only the names and groups leave this folder."""
