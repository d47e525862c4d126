"""What `check` finds beyond the mistakes that stop a bot from loading. `review.review` is the way in."""
