"""The chat for customers: a page, a widget, and the requests that they make."""
