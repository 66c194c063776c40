"""Sounds, videos and PDFs, which are published without their tags.

A title may give a secret away, and a phone writes where it was, which is often the GM's home.
"""
