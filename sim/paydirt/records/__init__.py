"""Games as text: reading, replaying and writing records."""
