"""Eureka!, a solo dice game by Reiner Knizia (Bitewing Games). This version is unofficial."""
