"""The evaluation server: a campaign's accounts, submissions, leaderboards and review."""
