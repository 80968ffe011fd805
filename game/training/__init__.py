"""The expert's trainer. It needs the `training` extra, and nothing else imports it."""
