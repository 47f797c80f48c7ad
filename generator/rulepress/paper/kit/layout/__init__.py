"""Page layout for sheets and booklets: content becomes boxes of marks, which flow through columns."""
