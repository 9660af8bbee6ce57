"""What stands between the page and a network: logins, limits, logs, and Hugging Face Spaces."""
