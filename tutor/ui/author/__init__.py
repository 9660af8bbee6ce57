"""The tab for drafting, uploading and sharing scenes."""
