"""A document as terminal text, PDF, HTML and figures. Internal."""
