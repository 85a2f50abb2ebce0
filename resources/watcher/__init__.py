"""Runs a student's program for Gridstep, and tells it what each line does.

It needs Python 3.9 or later, and only the standard library.
"""
