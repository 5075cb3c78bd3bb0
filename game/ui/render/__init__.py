"""Turns a scene into pixels, and a screen into paper."""
