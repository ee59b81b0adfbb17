"""Settings and options. Every pytest run imports this package, so it imports nothing itself."""
