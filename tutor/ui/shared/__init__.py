"""What the tabs share: templates, static files, identity, audio and error responses."""
