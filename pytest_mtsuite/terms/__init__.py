"""Glossaries, and finding their terms in any inflected form."""
