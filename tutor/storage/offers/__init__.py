"""Offers of scenes to everybody on the server, their votes and their moderation."""
