"""Trains the Eureka! advisor and measures levels, on a compiled form of its search."""
